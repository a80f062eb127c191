title: Tile a picture
canvas: {size: [320, 320]}
geometry:
  primitive: triangle-fan
  attributes:
    position: [[-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]]
    uv: [[0, 1], [1, 1], [1, 0], [0, 0]]
shaders: {vertex: textured.vert, fragment: textured.frag}
textures: {card: {file: images/card.png, mipmaps: true}}
uniforms: {u_mvp: mvp, u_image: card}

exercise:
  task: |
    The picture is upside down. Turn it upright, and repeat it twice across and twice up. Change only `uv`.
  solution: solutions/texture-coordinates.yaml
  practice: true
  parts:
    - {name: the tiles, points: 0.5, steps: []}
    - {name: on a larger canvas, points: 0.5, hidden: true, steps: [{resize: [960, 720]}, {wait: 1.3}]}
  hints:
    - >-
      Each row of `uv` belongs to the same row of `position`. (0, 0) is the picture's bottom-left
      corner.
    - >-
      Past 1 the picture starts again, so 0 to 2 shows it twice.
translations:
  zh:
    title: 平铺图片
    task: 图片是倒着的。请把它摆正，并且横向、纵向各重复两次。只修改 `uv`。
    hints:
      - "`uv` 的每一行对应 `position` 的同一行。(0, 0) 是图片的左下角。"
      - 纹理坐标超过 1 之后，图片会重复，所以 0 到 2 会显示两遍。
    words:
      the tiles: 平铺
      on a larger canvas: 在更大的画布上
