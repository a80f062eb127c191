title: Fade with distance (solution)
canvas: {size: [320, 320]}
camera: {eye: [0, 5, 5]}
geometry: {shape: quad, size: 5}
transform: rotate(-90, 1, 0, 0)
uniforms:
  u_lamp: vec3(1.2 * cos(time), 1.8 + 0.3 * sin(2 * time), 1.2 * sin(time))
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_lamp;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 n = normalize(v_normal);
      vec3 arrow = u_lamp - v_position;
      float light = 2.0 * max(dot(n, normalize(arrow)), 0.0) / dot(arrow, arrow);
      gl_FragColor = vec4(vec3(1.0, 0.85, 0.6) * (0.1 + light), 1.0);
    }
