title: The mirrors that shine (solution)
canvas: {size: [320, 320]}
camera: {type: orthographic}
geometry: {shape: sphere, size: 1.8}
state: {sun: [-2, 1, 1]}
uniforms: {u_to_sun: normalize(sun)}
shaders:
  fragment: |
    precision highp float;
    #include "microfacets.glsl"
    uniform vec3 u_to_sun;
    varying vec3 v_normal;

    void main() {
      vec3 n = normalize(v_normal), l = u_to_sun, v = vec3(0.0, 0.0, 1.0);
      vec3 h = normalize(l + v);
      float D = facing_mirrors(max(dot(n, h), 0.0), 0.4);
      gl_FragColor = vec4(vec3(0.1, 0.15, 0.3) + vec3(0.45, 0.38, 0.2) * D, 1.0);
    }
