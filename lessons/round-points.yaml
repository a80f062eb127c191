title: Round points
description: |
  Points are always square, but a fragment shader can refuse a pixel with `discard`. Inside a point,
  `gl_PointCoord` runs from 0 to 1, so its distance from (0.5, 0.5) tells which pixels lie outside a disc.

  **Try:** make the points large, then raise the radius past 0.5 and watch the square come back.
canvas: {size: [400, 400]}
geometry:
  primitive: points
  attributes: {position: [[0, 0.5], [-0.5, -0.5], [0.5, -0.5]], size: {constant: 1}}
shaders: {vertex: points.vert, fragment: round-point.frag}
uniforms: {u_scale: width * pixel_ratio, u_radius: radius}
state: {width: 10, radius: 0.5}
controls:
  - {type: slider, label: Width in pixels, bind: width, min: 2, max: 60, step: 1}
  - {type: slider, label: Radius, bind: radius, min: 0.1, max: 0.75}
checks:
  - name: the corners of the square are discarded
    steps:
      - set: {width: 40}
      - expect: {pixel: [217, 100], color: red}
      - expect: {pixel: [217, 117], color: black}
