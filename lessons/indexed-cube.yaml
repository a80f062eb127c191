title: A cube from indices
article: texts/indexed-cube.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [3, 3, 7]}
geometry:
  shape: cube
  attributes:
    color: {per: face, values: [[0.4, 0.4, 1], [0.4, 1, 0.4], [1, 0.4, 0.4], [1, 1, 0.4], [1, 1, 1], [0.4, 1, 1]]}
lit: false
draw: {cull: front if inside else back}
interaction: drag-orbit
state: {inside: false}
controls:
  - {type: toggle, label: Cull the front faces, bind: inside}
checks:
  - name: the front face hides the back one
    steps:
      - expect: {pixel: [160, 200], color: [0.4, 0.4, 1]}
      - set: {inside: true}
      - expect: {pixel: [230, 160], color: [0.4, 1, 1]}
translations:
  zh:
    title: 用索引画立方体
    article: texts/indexed-cube.zh.md
    words:
      Cull the front faces: 剔除正面
