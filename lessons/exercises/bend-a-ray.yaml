title: Bend a ray twice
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
        // The ray leaves the ball here. Bend it again.
        // 光线在这里离开玻璃球，请让它再折射一次。
        d = normalize(d);
      }
      vec2 wall = p.xy + d.xy * (3.0 + p.z) / max(-d.z, 0.01);
      vec3 paint = 0.5 + 0.4 * vec3(sin(4.0 * wall), cos(2.0 * wall.x + 2.0 * wall.y));
      gl_FragColor = vec4(mix(paint, vec3(0.1), smoothstep(1.5, 4.0, length(wall))), 1.0);
    }

exercise:
  task: |
    The ray bends as it enters the glass ball, but not as it leaves. Bend it there too. `n` is the outward normal
    where it leaves, and `u_index` is the refractive index of the glass.
  solution: solutions/bend-a-ray.yaml
  practice: true
  parts:
    - {name: glass, points: 0.5, steps: []}
    - {name: water, points: 0.5, hidden: true, steps: [{set: {ior: 1.33}}]}
  hints:
    - '`refract` wants the normal that faces the arriving ray.'
    - 'Its last argument is the index on the side that the ray comes from, divided by the index on the other side.'
  mistakes:
    - change: ["refract(d, -n, u_index)", "refract(d, -n, 1.0 / u_index)"]
      advice: That is the ratio for going into glass. This ray is coming out.
translations:
  zh:
    title: 让光线折射两次
    task: '光线进入玻璃球时发生了折射，离开时却没有。请让它在离开时也折射。`n` 是出射点处朝外的法线，`u_index` 是玻璃的折射率。'
    hints:
      - '`refract` 要求法线迎着入射光线。'
      - '它的最后一个参数是入射一侧的折射率除以另一侧的折射率。'
    words:
      That is the ratio for going into glass. This ray is coming out.:
        这是进入玻璃时的比值，而这条光线正要离开玻璃。
      glass: 玻璃
      water: 水
