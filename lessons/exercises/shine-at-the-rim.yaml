title: Shine at the rim
canvas: {size: [320, 320]}
camera: {type: orthographic}
geometry: {shape: sphere, size: 1.8}
state: {f0: [0.04, 0.04, 0.04]}
uniforms: {u_f0: f0}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_f0;
    varying vec3 v_normal;

    void main() {
      float c = clamp(normalize(v_normal).z, 0.0, 1.0);
      // Let the reflected share depend on c.
      // 让反射比例随 c 变化。
      vec3 F = u_f0;
      gl_FragColor = vec4(pow(F, vec3(1.0 / 2.2)), 1.0);
    }

exercise:
  task: |
    A smooth ball mirrors a white world, so it shows the share F that it reflects. `c` is the cosine between the
    normal and the way to the eye. Give it Schlick's formula, for any `u_f0`.
  solution: solutions/shine-at-the-rim.yaml
  practice: true
  parts:
    - {name: plastic and copper, points: 0.5, steps: [{set: {f0: [0.04, 0.04, 0.04]}}, {set: {f0: [0.95, 0.64, 0.54]}}]}
    - {name: another material, points: 0.5, hidden: true, steps: [{set: {f0: [0.02, 0.3, 0.7]}}]}
  hints:
    - F must be `u_f0` where `c` is 1, and 1 where `c` is 0.
    - Go from the one to the other by the fifth power of `1.0 - c`.
  mistakes:
    - change: ["u_f0 + (1.0 - u_f0) * pow(1.0 - c, 5.0)", "u_f0 + (1.0 - u_f0) * pow(c, 5.0)"]
      advice: The cosine is 1 in the middle of the ball, where the least is reflected. Use 1.0 - c.
    - change: ["u_f0 + (1.0 - u_f0) * pow(1.0 - c, 5.0)", "u_f0 + (1.0 - u_f0) * (1.0 - pow(c, 5.0))"]
      advice: Subtract first, and then take the fifth power.
translations:
  zh:
    title: 发亮的边缘
    task: 光滑的球映着纯白的环境，所以它的亮度就是反射比例 F。`c` 是法线与视线夹角的余弦。请写出 Schlick 公式，要对任意的 `u_f0` 都成立。
    hints:
      - "`c` 为 1 时 F 应等于 `u_f0`，`c` 为 0 时 F 应等于 1。"
      - 用 `1.0 - c` 的五次方在两者之间插值。
    words:
      The cosine is 1 in the middle of the ball, where the least is reflected. Use 1.0 - c.:
        球的正中间余弦为 1，而那里反射最少。应该用 1.0 - c。
      Subtract first, and then take the fifth power.:
        应该先做减法，再取五次方。
      plastic and copper: 塑料和铜
      another material: 另一种材质
