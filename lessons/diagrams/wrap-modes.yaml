title: Beyond the edge of a texture
canvas: {size: [300, 300], background: "#212745"}
textures:
  repeated: {file: ../images/card.png, wrap: repeat}
  clamped: {file: ../images/card.png, wrap: clamp}
  mirrored: {file: ../images/card.png, wrap: mirror}
state: {mode: 0}
objects:
  - geometry:
      primitive: triangle-fan
      attributes:
        position: [[-1, -1], [1, -1], [1, 1], [-1, 1]]
        uv: [[-1, -1], [2, -1], [2, 2], [-1, 2]]
    texture: choose(mode, repeated, clamped, mirrored)
  - {geometry: {shape: quad, size: 0.667, edges: true}, color: black, draw: {line_width: 3}}
controls:
  - {type: choice, label: Wrap, bind: mode, options: [Repeat, Clamp, Mirror]}
checks:
  - name: a copy of the letter's white stem lies one picture to the left
    steps: [{expect: {pixel: [32, 150], color: white}}]
translations:
  zh: {title: 纹理的边界之外, words: {Wrap: 环绕方式, Repeat: 重复, Clamp: 截取, Mirror: 镜像}}
