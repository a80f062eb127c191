title: Two panes of glass
canvas: {size: [360, 220], background: white}
camera: {type: orthographic}
state: {opacity: 0.5, near_first: false, testing: true}
draw: {blend: alpha, depth_test: testing}
objects:
  - repeat: 2
    derived: {is_near: (index == 0) == near_first}
    geometry: {shape: quad, size: [1.6, 1.2]}
    position: vec3(-0.4, -0.25, 1) if is_near else vec3(0.4, 0.25, 0)
    color: vec4(1, 0, 0, opacity) if is_near else vec4(0, 0, 1, opacity)
  - {text: near, position: [-0.8, -0.6], color: black}
  - {text: far, position: [0.8, 0.6], color: black}
controls:
  - {type: slider, label: Alpha, bind: opacity, min: 0, max: 1}
  - {type: toggle, label: Near pane first, bind: near_first}
  - {type: toggle, label: Depth test, bind: testing}
silence: [no-effect]  # The depth test counts only once the near pane is first.
checks:
  - name: the pane that is drawn last has the larger share
    steps:
      - expect: {pixel: [180, 110], color: [0.75, 0.25, 0.5]}
      - set: {near_first: true, testing: false}
      - expect: {pixel: [180, 110], color: [0.5, 0.25, 0.75]}
translations:
  zh: {title: 两块玻璃, words: {near: 近, far: 远, Alpha: 不透明度, Near pane first: 先画近的一块, Depth test: 深度测试}}
