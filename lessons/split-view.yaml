title: Two views of one scene
article: texts/split-view.md
canvas: {size: [480, 270], background: [0.98, 0.96, 0.92]}
state: {split: 280}
derived: {plan_aspect: (471 - split) / 480 * resolution.x / (258 / 270 * resolution.y)}
shaders: {fragment: daylight.frag}
objects:
  - {geometry: {shape: cylinder, size: [6.6, 0.4, 6.6]}, position: [0, -0.2, 0], color: [0.2, 0.58, 0.76]}
  - {geometry: {shape: cylinder, size: [3.8, 0.2, 3.8]}, color: [0.95, 0.85, 0.62]}
  - {geometry: {shape: cylinder, size: [3.1, 0.4, 3.1]}, color: [0.46, 0.72, 0.38]}
  - repeat: 5
    geometry: cylinder
    position: [0, 0.4 + 0.4 * index, 0]
    transform: scale(0.42 - 0.03 * index, 0.2, 0.42 - 0.03 * index)
    color: vec3(0.98, 0.96, 0.9) if index % 2 else vec3(0.92, 0.3, 0.27)
  - {geometry: {shape: cone, size: [0.84, 0.5, 0.84]}, position: [0, 2.45, 0], color: [0.98, 0.76, 0.28]}
  - repeat: 5
    geometry: {shape: cone, size: [0.6, 0.9, 0.6], center: [0, 0.65, 1.1]}
    transform: rotate(70 + 50 * index, 0, 1, 0)
    color: [0.13, 0.5, 0.36]
  - transform: rotate(45 * time, 0, 1, 0)
    objects:
      - {geometry: {shape: cube, size: [1, 0.2, 0.4]}, position: [0, 0.08, 2.6], color: [0.95, 0.5, 0.2]}
      - {geometry: {shape: cone, size: [0.76, 0.96, 0.16]}, position: [0, 0.68, 2.6]}
passes:
  - viewport: vec4(6, 6, split - 9, 258) / vec4(480, 270, 480, 270)
    background: [0.72, 0.87, 0.96]
    camera: {fov: 40, near: 1, far: 30, eye: [2, 3.5, 7], target: [0, 0.7, 0]}
  - viewport: vec4(split + 3, 6, 471 - split, 258) / vec4(480, 270, 480, 270)
    background: [0.12, 0.22, 0.38]
    camera: {type: orthographic, bounds: "3.6 * vec4(-plan_aspect, plan_aspect, -1, 1)", near: 1, far: 20, eye: [0, 10, 0], up: [0, 0, -1]}
controls:
  - {type: slider, label: Split, bind: split, min: 100, max: 380, step: 1}
checks:
  - name: the gap between the views follows the split
    steps:
      - expect: {pixel: [280, 8], color: [0.98, 0.96, 0.92]}
      - expect: {pixel: [120, 8], color: [0.72, 0.87, 0.96]}
      - set: {split: 100}
      - expect: {pixel: [120, 8], color: [0.12, 0.22, 0.38]}
      - expect: {pixel: [100, 8], color: [0.98, 0.96, 0.92]}
translations:
  zh:
    title: 一个场景，两个视图
    article: texts/split-view.zh.md
    words:
      Split: 分界线
