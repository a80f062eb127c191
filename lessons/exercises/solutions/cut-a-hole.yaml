title: Cut a hole (solution)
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
          if (distance(v_uv, vec2(0.5)) < 0.25) discard;
          gl_FragColor = vec4(1.0, 0.55, 0.1, 1.0);
        }
