title: Bend a strip
canvas: {size: [320, 320]}
state: {shoulder: 20, elbow: 70}
derived:
  upper: translate(-0.7, -0.5, 0) * rotate(shoulder, 0, 0, 1)
  lower: upper * translate(0.7, 0, 0) * rotate(elbow, 0, 0, 1)
geometry: {shape: grid, size: [1.4, 0.3], center: [0.7, 0], segments: [28, 4]}
uniforms: {u_upper: upper, u_lower: lower, u_unbind: "translate(-0.7, 0, 0)"}
shaders:
  vertex: |
    attribute vec4 a_position;
    uniform mat4 u_upper;
    uniform mat4 u_lower;
    uniform mat4 u_unbind;
    varying vec3 v_color;

    void main() {
      float w = smoothstep(0.3, 1.1, a_position.x);
      // Blend the two joint matrices.
      // 对两个关节矩阵加权求和。
      mat4 skin = u_upper;
      gl_Position = skin * a_position;
      v_color = mix(vec3(0.25, 0.9, 0.8), vec3(1.0, 0.4, 0.3), w);
    }

exercise:
  task: |
    This arm follows only its shoulder. Skin it, with the weight `w` for the elbow and the rest for the shoulder. `u_upper` and
    `u_lower` are the joints' matrices as they are now. The shoulder was bound at the origin, and `u_unbind` is the elbow's
    inverse bind matrix.
  solution: solutions/bend-a-strip.yaml
  practice: true
  parts:
    - {name: a bent arm, points: 0.5, steps: []}
    - {name: another pose, points: 0.5, hidden: true, steps: [{set: {shoulder: 65, elbow: -100}}]}
  hints:
    - The elbow's joint matrix is a product of two. The inverse bind matrix acts first, so it stands on the right.
    - Multiply each joint matrix by its weight, and add them. The weights are `1.0 - w` and `w`.
  mistakes:
    - change: ["(1.0 - w) * u_upper + w * u_lower * u_unbind", "(1.0 - w) * u_upper + w * u_lower"]
      advice: The way to the elbow is counted twice. Apply the inverse bind matrix first.
    - change: ["(1.0 - w) * u_upper + w * u_lower * u_unbind", "(1.0 - w) * u_upper + w * u_unbind * u_lower"]
      advice: The product is reversed. The inverse bind matrix acts first, so it belongs on the right.
translations:
  zh:
    title: 弯曲一根长条
    task: 这条手臂只跟随肩。请为它蒙皮：肘的权重是 `w`，其余归肩。`u_upper` 和 `u_lower` 是两个关节此刻的矩阵。绑定时肩位于原点，`u_unbind` 是肘的逆绑定矩阵。
    hints:
      - 肘的关节矩阵是两个矩阵的乘积。逆绑定矩阵先起作用，所以写在右边。
      - 把每个关节矩阵乘以它的权重再相加。两个权重是 `1.0 - w` 和 `w`。
    words:
      The way to the elbow is counted twice. Apply the inverse bind matrix first.:
        从原点到肘的距离被算了两遍。要先乘逆绑定矩阵。
      The product is reversed. The inverse bind matrix acts first, so it belongs on the right.:
        乘积的顺序反了。逆绑定矩阵先起作用，应该在右边。
      a bent arm: 弯曲的手臂
      another pose: 另一个姿势
