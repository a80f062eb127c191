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
  hints:
    - >-
      Each row of `uv` belongs to the same row of `position`. (0, 0) is the picture's bottom-left
      corner.
    - >-
      Past 1 the picture starts again, so 0 to 2 shows it twice.
