title: Round points
article: texts/round-points.md
canvas: {size: [400, 400]}
geometry:
  primitive: points
  attributes: {position: [[0, 0.5], [-0.5, -0.5], [0.5, -0.5]], size: {constant: 1}}
shaders: {vertex: points.vert, fragment: round-point.frag}
uniforms: {u_scale: width * pixel_ratio, u_radius: radius}
state: {width: 10, radius: 0.5}
controls:
  - {type: slider, label: Width in pixels, bind: width, min: 2, max: 32, step: 1}
  - {type: slider, label: Radius, bind: radius, min: 0.1, max: 0.75}
checks:
  - name: the corners of the square are discarded
    steps:
      - set: {width: 32}
      - expect: {pixel: [213, 100], color: red}
      - expect: {pixel: [213, 113], color: black}
translations:
  zh:
    title: 圆形的点
    article: texts/round-points.zh.md
    words:
      Width in pixels: 宽度（像素）
      Radius: 半径
