title: The box of an orthographic camera
canvas: {size: [400, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-0.3, 0.7, -1.1, 1.1]}
state: {near: -0.1, far: 0.5}
draw: {depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: triangle-fan, attributes: {position: [[near, -0.7], [far, -0.7], [far, 0.7], [near, 0.7]]}}, color: "#3a4370"}
  - {text: near, position: [near - 0.04, 0.9]}
  - {text: far, position: [far + 0.04, 0.9]}
  - repeat: 3
    derived: {z: "2 * (0.2 * index - near) / (far - near) - 1"}
    position: [0.2 * index, 0]
    color: choose(index, cornflowerblue, gold, lightgreen) if abs(z) <= 1 else gray
    geometry: {shape: quad, size: [0.015, 1]}
    objects: [{text: "{z:.2f}", position: [0, -0.9]}]
controls:
  - {type: slider, label: Near, bind: near, min: -0.15, max: 0.24, step: 0.01}
  - {type: slider, label: Far, bind: far, min: 0.25, max: 0.6, step: 0.01}
checks:
  - name: a triangle beyond the far plane is left out
    steps: [{expect: {pixel: [280, 110], color: lightgreen}}, {set: {far: 0.3}}, {expect: {pixel: [280, 110], color: gray}}]
translations:
  zh: {title: 正交相机的盒子, words: {Near: 近平面, Far: 远平面, near: 近平面, far: 远平面}}
