title: Add a highlight (solution)
canvas: {size: [320, 320]}
geometry: {shape: sphere, size: 3, segments: 64}
uniforms:
  u_eye: eye
  u_to_light: vec3(cos(time), 1, 2)
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_eye, u_to_light;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 n = normalize(v_normal), l = normalize(u_to_light), v = normalize(u_eye - v_position);
      float specular = pow(max(dot(reflect(-l, n), v), 0.0), 32.0);
      gl_FragColor = vec4(vec3(0.1, 0.3, 0.7) * (0.2 + max(dot(n, l), 0.0)) + specular, 1.0);
    }
