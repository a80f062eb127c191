title: The same light on more tiles
canvas: {size: [400, 260], background: "#212745"}
camera: {type: orthographic, eye: [-4.4, 1.5, 7], target: [3, 0, 0], bounds: [-3.4, 3.4, -2.21, 2.21]}
state: {d: 3}
draw: {line_width: 1, depth_test: false}
objects:
  - repeat: 2
    derived: {at: d if index == 0 else 1}
    position: [1.3 * at, 0]
    transform: rotate(90, 0, 1, 0) * scale(0.7)
    objects:
      - repeat: 16
        visible: index < at * at
        geometry: {shape: quad, size: 0.94}
        position: [index % at - (at - 1) / 2, floor(index / at) - (at - 1) / 2]
        color: gold * pow(at, -2 / 2.2)
  - repeat: 4
    transform: rotate(90 * index, 1, 0, 0)
    geometry: {primitive: lines, attributes: {position: [vec3(0), "d * vec3(1.3, 0.35, 0.35)"]}}
    color: "#8f9ac8"
  - {geometry: {shape: sphere, size: 0.25, segments: 12}, lit: false}
controls:
  - {type: slider, label: Distance, bind: d, min: 1, max: 4, step: 1}
translations:
  zh: {title: 同样多的光，更多的方格, words: {Distance: 距离}}
