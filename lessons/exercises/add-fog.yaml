title: Add fog
canvas: {size: [320, 320], background: lightsteelblue}
camera: {eye: [0, 1, 5]}
uniforms: {u_eye: eye, u_fog: lightsteelblue}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_eye, u_fog;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 color = vec3(0.6, 0.2, 0.1) * (0.8 + 0.2 * v_normal.z);
      float fog = 0.0;
      gl_FragColor = vec4(mix(color, u_fog, fog), 1.0);
    }
objects:
  - repeat: 16
    geometry: {shape: cube, size: [0.4, 2.5, 0.4]}
    position: [index % 2 * 2.4 - 1.2, 0, 1 - 2.5 * floor(index / 2)]

exercise:
  task: |
    Fade the pillars into `u_fog`. Up to a distance of 4 from the eye there is no fog; from there it grows
    evenly, until at 16 it hides everything.
  solution: solutions/add-fog.yaml
  hints:
    - >-
      `distance(v_position, u_eye)` is how far this pixel is.
    - >-
      Subtract 4 and divide by the fog's depth, so that 4 gives 0 and 16 gives 1.
    - >-
      `clamp(x, 0.0, 1.0)` keeps the amount in range.
