title: Which side?
canvas: {size: [320, 320]}
geometry: quad
uniforms:
  u_arrow: vec2(cos(time + 1), sin(time + 1))
shaders:
  fragment: |
    precision mediump float;
    uniform vec2 u_arrow;
    varying vec2 v_uv;

    void main() {
      vec2 p = v_uv - 0.5;
      float side = p.x;
      gl_FragColor = side > 0.0 ? vec4(1.0, 0.8, 0.2, 1.0) : vec4(0.1, 0.15, 0.3, 1.0);
    }

exercise:
  task: |
    Paint gold the half of the canvas that `u_arrow` points into. The arrow turns.

    `p` is the vector from the middle of the canvas to the pixel. The last line chooses gold where `side` is
    positive: `test ? a : b` gives `a` if the test holds, and otherwise `b`.
  solution: solutions/which-side.yaml
  practice: true
  parts:
    - {name: the gold half, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - The dot product of two vectors is positive when the angle between them is under 90°.
    - In a shader it is written `dot(a, b)`.
  mistakes:
    - change: ["> 0.0", "< 0.0"]
      advice: That is the other half. Vectors that point the same way have a positive dot product.
translations:
  zh:
    title: 在哪一侧？
    task: |
      把 `u_arrow` 所指的那半边画布涂成金色。这个向量会不停地转动。

      `p` 是从画布中心指向当前像素的向量。最后一行在 `side` 为正的地方选用金色：`条件 ? a : b` 在条件成立时取 `a`，否则取 `b`。
    hints:
      - 两个向量的夹角小于 90° 时，它们的点积是正数。
      - 在着色器里写作 `dot(a, b)`。
    words:
      That is the other half. Vectors that point the same way have a positive dot product.:
        涂成了另一半。方向相同的向量，点积是正数。
      the gold half: 金色的一半
      at other times: 在其他时刻
