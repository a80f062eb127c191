title: Close the outline
canvas: {size: [320, 320]}
color: gold
geometry:
  primitive: lines
  attributes:
    position: [[-0.61, -0.61], [0.61, -0.61], [0.61, 0.61], [-0.61, 0.61]]

exercise:
  task: |
    Only two sides of this square are drawn. Draw all four, without adding a vertex.
  solution: solutions/close-the-outline.yaml
  hints:
    - >-
      `lines` takes the vertices in pairs: 0 with 1, and then 2 with 3.
    - >-
      A `line-strip` joins each vertex to the next. One primitive also goes back to the first.
