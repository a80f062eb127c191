title: How the mirrors lean
canvas: {size: [360, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-105, 105, -0.9, 5.6]}
state: {roughness: 0.6}
derived: {alpha: roughness ** 2}
functions:
  D: {of: [tilt], is: alpha ** 2 / (pi * (cos(radians(tilt)) ** 2 * (alpha ** 2 - 1) + 1) ** 2)}
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-90, 0], [90, 0], [0, 0], [0, 5.5]]}}, color: "#59639a"}
  - {geometry: {primitive: line-strip, count: 181, attributes: {position: [index - 90, D(index - 90)]}}, color: turquoise}
  - {repeat: 5, text: "{45 * index - 90}°", position: [45 * index - 90, -0.45]}
  - {text: "D = {D(0):.2f}", position: [38, D(0) + 0.25], color: turquoise}
controls:
  - {type: slider, label: Roughness, bind: roughness, min: 0.5, max: 1}
translations:
  zh: {title: 小镜子的朝向分布, words: {Roughness: 粗糙度}}
