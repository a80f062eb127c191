title: Points and attributes
article: texts/point-sizes.md
canvas: {size: [400, 400]}
geometry:
  primitive: points
  attributes: {position: [[0, 0.5], [-0.5, -0.5], [0.5, -0.5]], size: [10, 20, 30]}
shaders: {vertex: points.vert, fragment: flat.frag}
uniforms: {u_color: red, u_scale: factor * pixel_ratio}
state: {factor: 1}
controls:
  - {type: slider, label: Scale, bind: factor, min: 0.2, max: 1}
checks:
  - name: the third point is 30 pixels wide, and scales
    steps:
      - expect: {pixel: [314, 300], color: red}
      - expect: {pixel: [316, 300], color: black}
      - set: {factor: 0.6}
      - expect: {pixel: [308, 300], color: red}
      - expect: {pixel: [310, 300], color: black}
translations:
  zh:
    title: 点与顶点属性
    article: texts/point-sizes.zh.md
    words:
      Scale: 缩放
