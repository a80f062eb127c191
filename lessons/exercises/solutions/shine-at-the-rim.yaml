title: Shine at the rim (solution)
canvas: {size: [320, 320]}
camera: {type: orthographic}
geometry: {shape: sphere, size: 1.8}
state: {f0: [0.04, 0.04, 0.04]}
uniforms: {u_f0: f0}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_f0;
    varying vec3 v_normal;

    void main() {
      float c = clamp(normalize(v_normal).z, 0.0, 1.0);
      vec3 F = u_f0 + (1.0 - u_f0) * pow(1.0 - c, 5.0);
      gl_FragColor = vec4(pow(F, vec3(1.0 / 2.2)), 1.0);
    }
