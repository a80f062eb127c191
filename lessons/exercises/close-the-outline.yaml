title: Close the outline
canvas: {size: [320, 320]}
color: gold
geometry:
  primitive: lines
  attributes:
    position: [[-0.61, -0.61], [0.61, -0.61], [0.61, 0.61], [-0.61, 0.61]]

exercise:
  task: |
    Only two sides of this square are drawn. Draw all four, without adding a vertex.
  solution: solutions/close-the-outline.yaml
  practice: true
  parts:
    - {name: four sides, points: 0.5, steps: []}
    - {name: on a larger canvas, points: 0.5, hidden: true, steps: [{resize: [960, 720]}, {wait: 1.3}]}
  hints:
    - >-
      `lines` takes the vertices in pairs: 0 with 1, and then 2 with 3.
    - >-
      A `line-strip` joins each vertex to the next. One primitive also goes back to the first.
  mistakes:
    - change: ["line-loop", "line-strip"]
      advice: One side is missing. A strip does not go back to its first vertex, but a loop does.
translations:
  zh:
    title: 把轮廓连起来
    task: 这个正方形只画出了两条边。请把四条边都画出来，不要增加顶点。
    hints:
      - "`lines` 把顶点两两配对：0 和 1，然后是 2 和 3。"
      - "`line-strip` 把每个顶点连到下一个。还有一种图元会回到第一个顶点。"
    words:
      One side is missing. A strip does not go back to its first vertex, but a loop does.:
        还缺一条边。line-strip 不会连回第一个顶点，line-loop 才会。
      four sides: 四条边
      on a larger canvas: 在更大的画布上
