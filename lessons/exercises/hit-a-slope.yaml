title: Hit a slope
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
      float t = -e.y / d.y;
      vec3 p = e + t * d;
      vec3 tiles = vec3(0.6, 0.45, 0.3) + 0.3 * sin(3.0 * p.x) * sin(3.0 * p.z), sky = vec3(0.7, 0.82, 0.95);
      gl_FragColor = vec4(t > 0.0 ? mix(tiles, sky, smoothstep(4.0, 14.0, t)) : sky, 1.0);
    }

exercise:
  task: |
    The ray starts at `e` and runs along `d`, and `t` is where it meets a level floor. Make `t` the place where it
    meets the plane that goes through the point `a`, and has the normal `n`.
  solution: solutions/hit-a-slope.yaml
  practice: true
  parts:
    - {name: the slope, points: 0.5, steps: []}
    - {name: another slope, points: 0.5, hidden: true, steps: [{set: {lean: -30}}]}
  hints:
    - 'A point `p` is in the plane when `dot(p - a, n)` is 0.'
    - 'Put `e + t * d` in the place of `p`, and solve for `t`.'
  mistakes:
    - change: ["dot(a - e, n) / dot(d, n)", "-dot(e, n) / dot(d, n)"]
      advice: That plane leans the right way, but it goes through the origin.
translations:
  zh:
    title: 与斜面求交
    task: '光线从 `e` 出发，沿 `d` 前进，现在的 `t` 是它与水平地面的交点。请改成它与一个平面的交点：这个平面经过点 `a`，法线为 `n`。'
    hints:
      - '点 `p` 在平面上，当且仅当 `dot(p - a, n)` 等于 0。'
      - '把 `e + t * d` 代入 `p`，再解出 `t`。'
    words:
      That plane leans the right way, but it goes through the origin.:
        平面的倾斜方向对了，但它经过的是原点。
      the slope: 斜面
      another slope: 另一个斜面
