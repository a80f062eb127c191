title: Shiny surfaces
article: texts/phong.md
canvas: {size: [640, 480], background: "#101218"}
camera: {eye: [0, 1.2, 6]}
interaction: drag-orbit
state: {surface: "#d9480f", light: white, shininess: 48}
objects:
  - shaders: {fragment: phong.frag}
    uniforms: {u_lamp: lamp.offset, u_eye: eye, u_surface: surface, u_light: light, u_shininess: shininess}
    objects:
      - {geometry: {shape: sphere, segments: 64}, position: [-1.3, 0]}
      - geometry: {shape: torus, size: [2.2, 0.6, 2.2], segments: 64}
        position: [1.3, 0]
        transform: rotate(55, 1, 0, 0.4)
  - name: lamp
    geometry: {shape: sphere, size: 0.3}
    color: light
    lit: false
    interaction: {mode: drag-move, start: [0, 1.4, 2]}
controls:
  - {type: color, label: Surface, bind: surface}
  - {type: color, label: Lamp, bind: light}
  - {type: slider, label: Shininess, bind: shininess, min: 2, max: 200, step: 1}
checks:
  - name: dragging the lamp moves the lamp, not the camera
    steps:
      - drag: {from: [320, 92], to: [120, 92]}
      - expect: lamp.offset.x < -1 and azimuth == 0
      - expect: {pixel: [120, 92], color: white}
translations:
  zh:
    title: 有光泽的表面
    article: texts/phong.zh.md
    words:
      Surface: 表面颜色
      Lamp: 灯的颜色
      Shininess: 光泽度
