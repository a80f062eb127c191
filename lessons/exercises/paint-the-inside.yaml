title: Paint the inside
canvas: {size: [320, 320]}
camera: {eye: [0, 2.5, 4]}
interaction: {mode: spin, axis: y, start: 20}
geometry:
  attributes:
    position: [[-1, -0.6, 1], [1, -0.6, 1], [1, 0.6, 1], [-1, 0.6, 1],
               [-1, -0.6, -1], [1, -0.6, -1], [1, 0.6, -1], [-1, 0.6, -1]]
  indices: [[0, 1, 2, 0, 2, 3], [1, 5, 6, 1, 6, 2], [5, 4, 7, 5, 7, 6], [4, 0, 3, 4, 3, 7]]
shaders:
  fragment: |
    precision mediump float;
    const vec3 OUTSIDE = vec3(0.2, 0.5, 0.9), INSIDE = vec3(1.0, 0.8, 0.2);

    void main() {
      // Choose the colour here.
      // 在这里选择颜色。
      vec3 color = OUTSIDE;
      gl_FragColor = vec4(color, 1.0);
    }

exercise:
  task: |
    These four walls have no lid and no floor, but in one colour you can hardly tell. Their triangles go
    anticlockwise as seen from outside. Paint the inner side of each wall with `INSIDE`.
  solution: solutions/paint-the-inside.yaml
  practice: true
  parts:
    - {name: the two sides, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 4.1}]}
  hints:
    - "Where you see the inside, you are looking at a triangle's back."
    - "`gl_FrontFacing` is true on a front. `test ? a : b` gives `a` if the test is true, and `b` if not."
  mistakes:
    - change: ["OUTSIDE : INSIDE", "INSIDE : OUTSIDE"]
      advice: The two are swapped. The front is the side from which the corners go anticlockwise.
translations:
  zh:
    title: 给内壁上色
    task: "这四面墙没有顶也没有底，可只有一种颜色时很难看出来。从外面看，它们的三角形都是逆时针的。请把每面墙的内侧涂成 `INSIDE`。"
    hints:
      - "看到内侧的地方，看到的就是三角形的背面。"
      - "`gl_FrontFacing` 在正面为真。`test ? a : b` 在条件为真时取 `a`，否则取 `b`。"
    words:
      the two sides: 内外两面
      at other times: 在其他时刻
      The two are swapped. The front is the side from which the corners go anticlockwise.:
        两种颜色用反了。顶点看起来是逆时针的那一面才是正面。
