title: Lines
article: texts/line-loop.md
canvas: {size: [400, 400]}
color: red
state: {filled: false}
objects:
  - geometry: {primitive: line-loop, attributes: {position: &corners [[0, 0.5], [-0.5, -0.5], [0.5, -0.5]]}}
  - geometry: {primitive: triangles, attributes: {position: *corners}}
    visible: filled
controls:
  - {type: toggle, label: Draw as triangles too, bind: filled}
checks:
  - name: the outline is hollow until it is filled
    steps:
      - expect: {pixel: [200, 230], color: black}
      - set: {filled: true}
      - expect: {pixel: [200, 230], color: red}
translations:
  zh:
    title: 线段与图元
    article: texts/line-loop.zh.md
    words:
      Draw as triangles too: 同时画成三角形
