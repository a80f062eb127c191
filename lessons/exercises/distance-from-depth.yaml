title: From depth back to distance
canvas: {size: [320, 320]}
camera: {eye: [0, 2.5, 4.5], near: 2, far: 10}
geometry: {shape: cube, size: [1.5, 1.5, 4]}
interaction: {mode: spin, axis: y, start: 20}
shaders:
  fragment: |
    precision highp float;
    const float NEAR = 2.0, FAR = 10.0;

    void main() {
      float depth = gl_FragCoord.z;
      // Turn the depth back into a distance here.
      // 在这里把深度还原成距离。
      float d = depth;
      gl_FragColor = vec4(fract(d), 0.5, 0.7, 1.0);
    }

exercise:
  task: |
    The shader paints one stripe for each unit of `d`, which should be the distance in front of the eye. It has only
    the depth, which is `FAR / (FAR - NEAR) * (1.0 - NEAR / d)`. Solve that for `d`.
  solution: solutions/distance-from-depth.yaml
  practice: true
  parts:
    - {name: a stripe for each unit, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 4.1}]}
  hints:
    - "Multiply both sides by `(FAR - NEAR) / FAR`. That leaves `1.0 - NEAR / d` on one side."
    - "Check your formula: a depth of 0 must give `NEAR`, and a depth of 1 must give `FAR`."
  mistakes:
    - change: ["NEAR * FAR / (FAR - depth * (FAR - NEAR))", "NEAR + depth * (FAR - NEAR)"]
      advice: That is right for an orthographic camera. In perspective, the depth follows 1 / d.
translations:
  zh:
    title: 由深度求距离
    task: "`d` 每增加 1，着色器就画一道条纹，而 `d` 应当是片元在视点前方的距离。现在已知的只有深度，它等于 `FAR / (FAR - NEAR) * (1.0 - NEAR / d)`。请由此解出 `d`。"
    hints:
      - "两边同乘 `(FAR - NEAR) / FAR`，一边就只剩下 `1.0 - NEAR / d`。"
      - "验算一下：深度为 0 时应得到 `NEAR`，为 1 时应得到 `FAR`。"
    words:
      a stripe for each unit: 每个单位一道条纹
      at other times: 在其他时刻
      That is right for an orthographic camera. In perspective, the depth follows 1 / d.:
        这只对正交相机成立。在透视投影中，深度是随 1 / d 变化的。
