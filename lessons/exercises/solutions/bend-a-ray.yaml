title: Bend a ray twice (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {ior: 1.5}
uniforms: {u_index: ior}
shaders:
  fragment: |
    precision highp float;
    uniform float u_index;
    varying vec2 v_uv;

    void main() {
      // The ball has the radius 1 and is at the origin, so a point on it is its own outward normal.
      vec3 p = vec3(2.4 * v_uv - 1.2, 0.0), d = vec3(0.0, 0.0, -1.0);
      if (length(p) < 1.0) {
        p.z = sqrt(1.0 - dot(p, p));
        d = refract(d, p, 1.0 / u_index);
        p -= 2.0 * dot(p, d) * d;
        vec3 n = p;
        d = refract(d, -n, u_index);
      }
      vec2 wall = p.xy + d.xy * (3.0 + p.z) / max(-d.z, 0.01);
      vec3 paint = 0.5 + 0.4 * vec3(sin(4.0 * wall), cos(2.0 * wall.x + 2.0 * wall.y));
      gl_FragColor = vec4(mix(paint, vec3(0.1), smoothstep(1.5, 4.0, length(wall))), 1.0);
    }
