title: Weigh the sky (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {above: [0.3, 0.6, 1.1], below: [0.7, 0.3, 0.05]}
uniforms: {u_above: above, u_below: below}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_above, u_below;
    varying vec3 v_position;
    const float PI = 3.14159265, W = 8.0, H = 6.0;

    void main() {
      vec2 at = v_position.xy / 0.9;
      if (length(at) > 1.0) discard;
      vec3 n = vec3(at, sqrt(max(1.0 - dot(at, at), 0.0))), E = vec3(0.0);
      for (float y = 0.5; y < H; y++) {
        for (float x = 0.5; x < W; x++) {
          float bearing = 2.0 * PI * (x / W - 0.5), elevation = PI * (y / H - 0.5);
          vec3 l = vec3(cos(elevation) * sin(bearing), sin(elevation), -cos(elevation) * cos(bearing));
          vec3 L = mix(u_below, u_above, smoothstep(-0.2, 0.8, l.y));
          E += L * max(dot(n, l), 0.0) * (2.0 * PI / W) * (PI / H) * cos(elevation);
        }
      }
      gl_FragColor = vec4(E / PI, 1.0);
    }
