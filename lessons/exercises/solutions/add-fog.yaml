title: Add fog (solution)
canvas: {size: [320, 320], background: lightsteelblue}
state: {eye_x: 0, eye_z: 5}
camera: {eye: [eye_x, 1, eye_z]}
uniforms: {u_eye: eye, u_fog: lightsteelblue}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_eye, u_fog;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 color = vec3(0.6, 0.2, 0.1) * (0.8 + 0.2 * v_normal.z);
      float fog = clamp((distance(v_position, u_eye) - 4.0) / 12.0, 0.0, 1.0);
      gl_FragColor = vec4(mix(color, u_fog, fog), 1.0);
    }
objects:
  - repeat: 16
    geometry: {shape: cube, size: [0.4, 2.5, 0.4]}
    position: [index % 2 * 2.4 - 1.2, 0, 1 - 2.5 * floor(index / 2)]
