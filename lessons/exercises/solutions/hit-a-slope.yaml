title: Hit a slope (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {lean: 20}
uniforms: {u_n: [sin(radians(lean)), cos(radians(lean)), 0]}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_n;
    varying vec2 v_uv;

    void main() {
      vec3 e = vec3(1.0, 3.0, 0.0), d = normalize(vec3(v_uv - vec2(0.5, 0.8), -0.8));
      vec3 a = vec3(0.0, 1.0, -3.0), n = u_n;
      float t = dot(a - e, n) / dot(d, n);
      vec3 p = e + t * d;
      vec3 tiles = vec3(0.6, 0.45, 0.3) + 0.3 * sin(3.0 * p.x) * sin(3.0 * p.z), sky = vec3(0.7, 0.82, 0.95);
      gl_FragColor = vec4(t > 0.0 ? mix(tiles, sky, smoothstep(4.0, 14.0, t)) : sky, 1.0);
    }
