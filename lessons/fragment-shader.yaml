title: Painting with a shader
description: |
  There is no scene here, only one square that covers the canvas. The fragment shader works out every
  pixel's colour from its position, `gl_FragCoord`, and three uniforms: the time, the mouse and a slider.

  **Try:** move the pointer over the canvas. Then copy the lesson, and in `ripples.frag` replace
  `length(...)` with the larger of the two absolute coordinates.
canvas: {size: [640, 480]}
geometry: quad
shaders: {fragment: ripples.frag}
uniforms:
  u_viewport: viewport
  u_mouse: vec2(mouse.x / resolution.x, 1 - mouse.y / resolution.y)
  u_time: time * 0.6
  u_rings: rings
state: {rings: 9}
controls:
  - {type: slider, label: Rings, bind: rings, min: 1, max: 30}
checks:
  - name: the bright centre follows the mouse
    steps:
      - move: [100, 80]
      - expect: {pixel: [100, 80], color: [1, 0.81, 0.28], tolerance: 0.03}
