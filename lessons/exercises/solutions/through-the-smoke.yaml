title: Through the smoke (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {thickness: 4}
uniforms: {u_thickness: thickness}
shaders:
  fragment: |
    precision highp float;
    uniform float u_thickness;
    varying vec3 v_position;

    float puff(vec3 p, vec3 middle) { return u_thickness * smoothstep(0.0, 0.3, 0.65 - distance(p, middle)); }

    void main() {
      vec4 sum = vec4(0.0);
      float h = 2.0 / 16.0;
      for (float k = 0.5; k < 16.0; k++) {
        vec3 p = vec3(v_position.xy, 1.0 - k * h);
        float orange = puff(p, vec3(-0.2, -0.15, 0.4)), blue = puff(p, vec3(0.2, 0.15, -0.4));
        vec3 c = orange > blue ? vec3(1.0, 0.55, 0.2) : vec3(0.2, 0.6, 1.0);
        float alpha = 1.0 - exp(-h * (orange + blue));
        sum += (1.0 - sum.a) * alpha * vec4(c, 1.0);
      }
      gl_FragColor = vec4(sum.rgb, 1.0);
    }
