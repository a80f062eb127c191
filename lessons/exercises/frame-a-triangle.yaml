title: Frame a triangle
canvas: {size: [320, 320]}
geometry:
  shape: triangle
  size: 1.8
  attributes: {color: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
state: {border: 0.1}
uniforms: {u_border: border}
shaders:
  fragment: |
    precision highp float;
    uniform float u_border;
    varying vec4 v_color;

    void main() {
      vec3 w = v_color.rgb;
      // Test for all three edges here.
      // 在这里对三条边都作判断。
      bool near_edge = w.x < u_border;
      gl_FragColor = near_edge ? vec4(1.0, 0.8, 0.2, 1.0) : vec4(0.2, 0.3, 0.6, 1.0);
    }

exercise:
  task: |
    The corners are red, green and blue, so `w` holds the three weights. One edge has a gold border, where the
    weight of the opposite corner is below `u_border`. Give the other two edges theirs.
  solution: solutions/frame-a-triangle.yaml
  practice: true
  parts:
    - {name: three borders, points: 0.5, steps: []}
    - {name: another width, points: 0.5, hidden: true, steps: [{set: {border: 0.2}}]}
  hints:
    - >-
      A corner's weight is 0 all along the edge opposite it. The three weights are `w.x`, `w.y` and `w.z`.
    - >-
      A pixel is in the border if any one of its weights is small. `||` means "or".
  mistakes:
    - change: ["min(w.x, min(w.y, w.z))", "max(w.x, max(w.y, w.z))"]
      advice: The weights add up to 1, so they are never all small at once. Ask whether any one of them is.
translations:
  zh:
    title: 给三角形镶边
    task: "三个顶点分别是红、绿、蓝，所以 `w` 就是三个权重。现在只有一条边镶了金边，那里对面顶点的权重小于 `u_border`。请给另外两条边也镶上金边。"
    hints:
      - "一个顶点的权重，在它的整条对边上都是 0。三个权重分别是 `w.x`、`w.y` 和 `w.z`。"
      - "只要有一个权重很小，像素就在金边上。`||` 表示“或者”。"
    words:
      The weights add up to 1, so they are never all small at once. Ask whether any one of them is.:
        三个权重之和为 1，不可能同时都很小。应当判断其中是否有一个很小。
      three borders: 三条金边
      another width: 其他宽度
