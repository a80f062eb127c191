title: Weigh the samples (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {glow: [0.9, 0.45, 0.1]}
uniforms: {u_glow: glow}
shaders:
  fragment: |
    precision highp float;
    #include "sampling.glsl"
    uniform vec3 u_glow;
    varying vec2 v_uv;

    vec3 sky(vec3 l) { return vec3(0.05, 0.1, 0.25) + 2.0 * u_glow * smoothstep(0.3, 0.9, dot(l, vec3(0.8, 0.6, 0.0))); }

    void main() {
      vec2 at = 2.2 * v_uv - 1.1;
      if (length(at) > 1.0) discard;
      vec3 n = vec3(at, sqrt(1.0 - dot(at, at))), sum = vec3(0.0);
      for (float k = 0.0; k < 48.0; k++) {
        float height = (k + 0.5) / 48.0;
        vec3 l = leaning(n, vec3(0.0, 0.0, 1.0), 1.0 - height * height, k * GOLDEN_ANGLE);
        sum += 2.0 * dot(n, l) * sky(l);
      }
      gl_FragColor = vec4(sum / 48.0, 1.0);
    }
