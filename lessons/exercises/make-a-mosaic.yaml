title: Make a mosaic
canvas: {size: [320, 320]}
geometry: quad
textures: {card: images/card.png}
state: {cells: 10}
uniforms: {u_image: card, u_cells: cells}
controls: [{type: slider, label: Cells, bind: cells, min: 2, max: 40, step: 1}]
shaders:
  fragment: |
    precision mediump float;
    uniform sampler2D u_image;
    uniform float u_cells;
    varying vec2 v_uv;

    void main() {
      // Move uv to the middle of its cell.
      // 把 uv 移到它所在格子的中心。
      vec2 uv = v_uv;
      gl_FragColor = texture2D(u_image, uv);
    }

exercise:
  task: |
    Cut the picture into `u_cells` by `u_cells` squares, and fill each with the colour at its **middle**, as if it
    were one large texel.
  solution: solutions/make-a-mosaic.yaml
  practice: true
  parts:
    - {name: the mosaic, points: 0.5, steps: [{set: {cells: 10}}, {set: {cells: 16}}]}
    - {name: with other cells, points: 0.5, hidden: true, steps: [{set: {cells: 5}}]}
  hints:
    - "`floor(v_uv * u_cells)` is the number of the cell, in both directions at once."
    - The middle of cell i is at (i + 0.5) / N.
  mistakes:
    - change: ["+ 0.5)", "+ 0.0)"]
      advice: That reads at each cell's corner. Add half a cell, to reach its middle.
translations:
  zh:
    title: 马赛克
    task: 把图片分成 `u_cells` × `u_cells` 个方格，每格都涂上它**中心**处的颜色，就像一个大纹素。
    hints:
      - "`floor(v_uv * u_cells)` 同时给出两个方向上的格子编号。"
      - 第 i 格的中心在 (i + 0.5) / N 处。
    words:
      That reads at each cell's corner. Add half a cell, to reach its middle.:
        你读的是每一格的角。再加半格才是中心。
      the mosaic: 马赛克
      with other cells: 其他格数
      Cells: 格数
