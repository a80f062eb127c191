title: A first triangle
article: texts/triangle.md
canvas: {size: [480, 480], background: "#14161c"}
geometry:
  attributes:
    position: [[0, 0.8], [-0.8, -0.7], [0.8, -0.7]]
    color: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
shaders: {vertex: colored.vert, fragment: colored.frag}
uniforms: {u_mvp: scale(size)}
state: {size: 1}
controls:
  - {type: slider, label: Size, bind: size, min: 0.1, max: 2}
checks:
  - name: the middle has a third of each corner's colour
    steps:
      - expect: {pixel: [240, 288], color: [0.333, 0.333, 0.333]}
      - expect: {pixel: [240, 52], color: red}
      - set: {size: 0.5}
      - expect: {pixel: [240, 52], color: "#14161c"}
translations:
  zh:
    title: 第一个三角形
    article: texts/triangle.zh.md
    words:
      Size: 大小
