title: The order of transforms
description: |
  Matrices act **from right to left**. In `rotate * translate * scale` the triangle is first shrunk,
  then moved to the right, and then turned about the centre of the canvas, so it orbits.

  **Try:** swap the order. Now it turns while it is still at the centre, and only then moves, so it
  spins in one place.
canvas: {size: [1280, 720]}
geometry: {shape: triangle, size: 1}
shaders: {vertex: transform.vert, fragment: flat.frag}
uniforms: {u_mvp: model, u_color: white}
state: {order: 0}
derived:
  turn: rotate(45 * time, 0, 0, 1)
  move: translate(0.5, 0, 0)
transform: choose(order, turn * move, move * turn) * scale(0.3, 0.5, 0.5)
controls:
  - {type: choice, label: Order, bind: order, options: [rotate * translate * scale, translate * rotate * scale]}
checks:
  - name: after two seconds it is above the centre, unless the order is swapped
    steps:
      - wait: 2
      - expect: {pixel: [640, 180], color: white}
      - set: {order: 1}
      - expect: {pixel: [640, 180], color: black}
      - expect: {pixel: [960, 360], color: white}
