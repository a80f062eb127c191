title: Light a ball (solution)
canvas: {size: [320, 320]}
geometry: {shape: sphere, size: 3, segments: 20}
uniforms:
  u_to_light: vec3(3 * cos(time + 0.8), 1 + 2 * abs(sin(time)), 3 * sin(time + 0.8))
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_to_light;
    varying vec3 v_normal;

    void main() {
      float diffuse = max(dot(normalize(v_normal), normalize(u_to_light)), 0.0);
      gl_FragColor = vec4(vec3(0.8, 0.5, 0.3) * (0.2 + diffuse), 1.0);
    }
