title: Keep the mean (solution)
canvas: {size: [320, 320]}
geometry: quad
textures:
  mean: {size: canvas, format: rgba16f, filter: nearest}
uniforms: {u_mean: mean}
passes:
  - target: mean
    restart: []
    when: runs < 8
    uniforms: {u_runs: runs}
    shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_mean;
        uniform float u_runs;
        varying vec2 v_uv;

        void main() {
          vec2 centre = 0.5 + 0.18 * vec2(cos(0.785 * u_runs), sin(0.785 * u_runs));
          vec3 guess = vec3(1.0, 0.8, 0.4) * step(distance(v_uv, centre), 0.28);
          vec3 mean = texture2D(u_mean, v_uv).rgb;
          gl_FragColor = vec4(mean + (guess - mean) / u_runs, 1.0);
        }
  - shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_mean;
        varying vec2 v_uv;
        void main() { gl_FragColor = texture2D(u_mean, v_uv); }
