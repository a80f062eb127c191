title: A patch of the dome, and its shadow on the disc
canvas: {size: [360, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-1.275, 1.275, -0.55, 1.15], eye: [0, 2, 5]}
state: {tilt: 45}
derived:
  way: rotate(-25, 0, 1, 0) * rotate(-tilt, 0, 0, 1) * translate(0, 1, 0)
  middle: (way * vec4(0, 0, 0, 1)).xyz
draw: {depth_test: false}
objects:
  - {geometry: circle, transform: "rotate(-90, 1, 0, 0)", color: "#3a4370"}
  - repeat: 6
    geometry: {primitive: line-strip, count: 33, attributes: {position: [cos(pi * t), sin(pi * t)]}}
    transform: rotate(30 * index - 25, 0, 1, 0)
    color: "#6c77ad"
  - {geometry: {shape: circle, size: 0.36}, transform: "scale(1, 0.001, 1) * way * rotate(-90, 1, 0, 0)", color: turquoise}
  - {geometry: {primitive: line-strip, attributes: {position: [vec3(0), middle, "middle * vec3(1, 0, 1)"]}}, draw: {line_width: 2}}
  - {geometry: {shape: circle, size: 0.36}, transform: "way * rotate(-90, 1, 0, 0)", color: gold}
controls:
  - {type: slider, label: Angle, bind: tilt, min: 0, max: 80, step: 1}
translations:
  zh: {title: 半球上的一小块及其投影, words: {Angle: 角度}}
