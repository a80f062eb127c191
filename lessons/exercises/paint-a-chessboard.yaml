title: Paint a chessboard
canvas: {size: [320, 320]}
geometry: quad
state: {squares: 8}
uniforms: {u_squares: squares}
shaders:
  fragment: |
    precision highp float;
    uniform float u_squares;
    varying vec2 v_uv;

    void main() {
      vec2 square = floor(v_uv * u_squares);
      // Make this 1.0 on the light squares, and 0.0 on the dark ones.
      // 让它在浅色格子上为 1.0，在深色格子上为 0.0。
      float light = mod(square.x, 2.0);
      gl_FragColor = vec4(mix(vec3(0.3, 0.2, 0.1), vec3(0.9, 0.8, 0.6), light), 1.0);
    }

exercise:
  task: |
    Turn the stripes into a chessboard, with a dark square at the bottom left. `square` holds the column and the
    row, counted from 0. `mod(x, 2.0)` is the remainder when `x` is divided by 2.
  solution: solutions/paint-a-chessboard.yaml
  practice: true
  parts:
    - {name: eight by eight, points: 0.5, steps: []}
    - {name: another number of squares, points: 0.5, hidden: true, steps: [{set: {squares: 5}}]}
  hints:
    - >-
      A step to the right changes the colour, and so must a step upwards.
    - >-
      Write the sum of the column and the row in a few squares. Which of them are odd?
  mistakes:
    - change: ["square.x + square.y", "square.x * square.y"]
      advice: A product is odd only if both numbers are, so just one square in four is light. Try their sum.
    - change: ["square.x + square.y", "square.x + square.y + 1.0"]
      advice: That is a chessboard, but light and dark have changed places.
translations:
  zh:
    title: 画一个棋盘
    task: "把条纹改成棋盘格，左下角的格子是深色的。`square` 是格子的列号和行号，都从 0 数起。`mod(x, 2.0)` 是 `x` 除以 2 的余数。"
    hints:
      - "向右走一格，颜色会变；向上走一格，颜色也得变。"
      - "在几个格子里写下列号与行号之和，看看哪些是奇数。"
    words:
      A product is odd only if both numbers are, so just one square in four is light. Try their sum.:
        两个数都是奇数，乘积才是奇数，所以四个格子里只有一个是浅色的。试试求和。
      That is a chessboard, but light and dark have changed places.:
        棋盘画出来了，但深色和浅色反了。
      eight by eight: 8 × 8 的棋盘
      another number of squares: 其他格数
