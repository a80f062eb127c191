title: A dolly zoom
canvas: {size: [400, 240], background: "#b8def5"}
camera: {eye: "d * normalize(vec3(0, 0.25, 1))", fov: fov, near: 0.5}
state: {d: 4}
derived: {fov: 2 * degrees(atan(2 / d))}
objects:
  - {geometry: {shape: cube, size: 1}, transform: "rotate(30, 0, 1, 0)", color: tomato}
  - {geometry: {shape: cube, size: [6, 0.1, 9]}, position: [0, -0.55, -3], color: white}
  - repeat: 8
    geometry: {shape: cube, size: [0.4, 1.2, 0.4]}
    position: [4 * (index % 2) - 2, 0.1, -2 * floor(index / 2)]
    color: cornflowerblue
controls:
  - {type: slider, label: Distance, bind: d, min: 2.5, max: 25, step: 0.1}
translations:
  zh: {title: 滑动变焦, words: {Distance: 距离}}
