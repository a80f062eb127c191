title: Painting with a shader
article: texts/fragment-shader.md
canvas: {size: [640, 480]}
geometry: quad
shaders: {fragment: ripples.frag}
uniforms:
  u_viewport: viewport
  u_mouse: vec2(mouse.x / resolution.x, 1 - mouse.y / resolution.y)
  u_time: time * 0.6
  u_rings: rings
state: {rings: 9}
controls:
  - {type: slider, label: Rings, bind: rings, min: 1, max: 30}
checks:
  - name: the bright centre follows the mouse
    steps:
      - move: [100, 80]
      - expect: {pixel: [100, 80], color: [1, 0.81, 0.28], tolerance: 0.03}
translations:
  zh:
    title: 用着色器作画
    article: texts/fragment-shader.zh.md
    words:
      Rings: 圈数
