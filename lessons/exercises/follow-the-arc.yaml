title: Follow the arc
canvas: {size: [320, 320]}
state: {angle: 160}
color: gold
objects:
  - repeat: 9
    geometry: {shape: circle, size: 0.16}
    uniforms: {u_a: [1, 0], u_b: [cos(radians(angle)), sin(radians(angle))], u_share: index / 8}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform vec2 u_a;
    uniform vec2 u_b;
    uniform float u_share;

    vec2 slerp(vec2 a, vec2 b, float u) {
      float omega = acos(dot(a, b));
      // Go along the arc, at a steady pace.
      // 沿着弧匀速前进。
      return mix(a, b, u);
    }

    void main() {
      gl_Position = vec4(a_position + 0.85 * slerp(u_a, u_b, u_share), 0.0, 1.0);
    }

exercise:
  task: |
    The dots go from the unit vector `a` to the unit vector `b` along the chord. Put them on the arc, evenly spaced. The
    formula that does it here does it for quaternions too.
  solution: solutions/follow-the-arc.yaml
  practice: true
  parts:
    - {name: a wide angle, points: 0.5, steps: []}
    - {name: another angle, points: 0.5, hidden: true, steps: [{set: {angle: -125}}]}
  hints:
    - The answer is still some of `a` plus some of `b`, but the two weights are sines.
    - The weight of `b` is `sin(u * omega) / sin(omega)`. That of `a` has `1.0 - u` in place of `u`.
  mistakes:
    - change: ["(sin((1.0 - u) * omega) * a + sin(u * omega) * b) / sin(omega)", "normalize(mix(a, b, u))"]
      advice: The dots are on the arc, but crowd at its ends. Equal steps along the chord are not equal angles.
    - change: ["(sin((1.0 - u) * omega) * a + sin(u * omega) * b) / sin(omega)", "sin((1.0 - u) * omega) * a + sin(u * omega) * b"]
      advice: The spacing is right, and the radius is not. Divide by sin(omega).
translations:
  zh:
    title: 沿弧而行
    task: 这些圆点沿着弦从单位向量 `a` 排到单位向量 `b`。请把它们等间距地放到弧上。这里用到的公式对四元数同样适用。
    hints:
      - 结果仍然是 `a` 和 `b` 的加权和，只是两个权重都是正弦。
      - "`b` 的权重是 `sin(u * omega) / sin(omega)`；把其中的 `u` 换成 `1.0 - u` 就是 `a` 的权重。"
    words:
      The dots are on the arc, but crowd at its ends. Equal steps along the chord are not equal angles.:
        圆点已经在弧上了，却挤在两端。沿弦等距并不等于角度相等。
      The spacing is right, and the radius is not. Divide by sin(omega).:
        间距对了，半径不对。还要除以 sin(omega)。
      a wide angle: 较大的夹角
      another angle: 另一个夹角
