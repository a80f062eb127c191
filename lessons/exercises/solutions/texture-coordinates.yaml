title: Tile a picture (solution)
canvas: {size: [320, 320]}
geometry:
  primitive: triangle-fan
  attributes:
    position: [[-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]]
    uv: [[0, 0], [2, 0], [2, 2], [0, 2]]
shaders: {vertex: textured.vert, fragment: textured.frag}
textures: {card: {file: ../images/card.png, mipmaps: true}}
uniforms: {u_mvp: mvp, u_image: card}
