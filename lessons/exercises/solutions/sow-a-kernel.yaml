title: Spread the samples evenly (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {count: 40}
uniforms: {u_count: count}
shaders:
  fragment: |
    precision highp float;
    #include "sampling.glsl"
    uniform float u_count;
    varying vec3 v_position;

    void main() {
      vec3 color = length(v_position.xy) < 0.92 ? vec3(0.15, 0.18, 0.32) : vec3(0.0);
      for (float k = 0.0; k < 64.0; k++) {
        float share = (k + 0.5) / u_count, turn = GOLDEN_ANGLE * k;
        float radius = sqrt(share);
        vec2 at = 0.9 * radius * vec2(cos(turn), sin(turn));
        if (k < u_count) color = mix(vec3(1.0, 0.8, 0.3), color, smoothstep(0.055, 0.07, distance(v_position.xy, at)));
      }
      gl_FragColor = vec4(color, 1.0);
    }
