title: Z-fighting
article: texts/polygon-offset.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [3.06, 2.5, 10], target: [0, 0, -2]}
interaction: drag-orbit
state: {pushed: true}
objects:
  - geometry: {shape: triangle, size: 5, center: [0, 0, -5],
               attributes: {color: [[0.4, 1, 0.4], [0.4, 1, 0.4], [1, 0.4, 0.4]]}}
  - geometry: {shape: triangle, size: 6, center: [0, 0, -5],
               attributes: {color: [[1, 0.4, 0.4], [1, 1, 0.4], [1, 1, 0.4]]}}
    draw: {polygon_offset: [pushed, pushed]}
controls:
  - {type: toggle, label: Polygon offset, bind: pushed}
checks:
  - name: the green triangle is in front
    steps:
      - expect: {pixel: [235, 110], color: [0.47, 0.93, 0.4]}
      - expect: {pixel: [170, 260], color: [0.5, 0.9, 0.4]}
translations:
  zh:
    title: 深度冲突
    article: texts/polygon-offset.zh.md
    words:
      Polygon offset: 多边形偏移
