title: The order of transforms
article: texts/orbit.md
canvas: {size: [1280, 720]}
geometry: {shape: triangle, size: 1}
shaders: {vertex: transform.vert, fragment: flat.frag}
uniforms: {u_mvp: model, u_color: white}
state: {order: 0}
derived:
  turn: rotate(45 * time, 0, 0, 1)
  move: translate(0.5, 0, 0)
transform: choose(order, turn * move, move * turn) * scale(0.3, 0.5, 0.5)
controls:
  - {type: choice, label: Order, bind: order, options: [rotate * translate * scale, translate * rotate * scale]}
checks:
  - name: after two seconds it is above the centre, unless the order is swapped
    steps:
      - wait: 2
      - expect: {pixel: [640, 180], color: white}
      - set: {order: 1}
      - expect: {pixel: [640, 180], color: black}
      - expect: {pixel: [960, 360], color: white}
translations:
  zh:
    title: 变换的顺序
    article: texts/orbit.zh.md
    words:
      Order: 顺序
      rotate * translate * scale: 旋转 * 平移 * 缩放
      translate * rotate * scale: 平移 * 旋转 * 缩放
