title: Close the outline (solution)
canvas: {size: [320, 320]}
color: gold
geometry:
  primitive: line-loop
  attributes:
    position: [[-0.61, -0.61], [0.61, -0.61], [0.61, 0.61], [-0.61, 0.61]]
