title: Orbit, not spin
canvas: {size: [320, 320]}
geometry: quad
color: mediumseagreen
transform: translate(0.6, 0, 0) * rotate(60 * time, 0, 0, 1) * scale(0.2)

exercise:
  task: |
    The square spins in one place. Make it circle the centre of the canvas, at the same distance and the
    same size, by changing only the **order** of the three matrices.
  solution: solutions/transform-order.yaml
  hints:
    - >-
      The matrix on the right acts first.
    - >-
      `rotate` always turns about the origin, and `scale` also shrinks any move that came before it.
    - >-
      Shrink it, then move it out, then turn it.
