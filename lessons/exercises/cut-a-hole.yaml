title: Cut a hole
canvas: {size: [320, 320]}
objects:
  - geometry: {shape: quad, size: [1.9, 0.3]}
    color: dodgerblue
    interaction: spin
  - geometry: {shape: quad, size: 1.4}
    shaders:
      fragment: |
        precision mediump float;
        varying vec2 v_uv;

        void main() {
          // Cut the hole here.
          gl_FragColor = vec4(1.0, 0.55, 0.1, 1.0);
        }

exercise:
  task: |
    Cut a round hole in the middle of the orange square, half as wide as the square, so that the turning
    blue bar shows through.
  solution: solutions/cut-a-hole.yaml
  hints:
    - >-
      `v_uv` runs from 0 to 1 across the square, so its middle is `vec2(0.5)`.
    - >-
      `distance(a, b)` measures between two points. A hole half as wide as the square has a radius
      of 0.25.
    - >-
      Painting black would still hide the bar. `if (...) discard;` draws nothing at all.
