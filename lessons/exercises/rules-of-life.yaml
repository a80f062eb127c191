title: Change the rules of life
canvas: {size: [320, 320]}
textures:
  board: {size: [16, 16], filter: nearest, wrap: repeat, color: "float(random(texel.x + 16 * texel.y) < 0.45)"}
geometry: quad
passes:
  - target: board
    every: 0.5
    uniforms: {u_board: board}
    shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_board;
        varying vec2 v_uv;

        void main() {
          bool alive = texture2D(u_board, v_uv).r > 0.5;
          int around = alive ? -1 : 0;
          for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++)
              if (texture2D(u_board, v_uv + vec2(x, y) / 16.0).r > 0.5) around++;
          // Decide whether this cell is alive in the next generation.
          // 在这里判断这个细胞在下一代是否活着。
          bool lives = alive;
          gl_FragColor = vec4(vec3(lives), 1.0);
        }
  - uniforms: {u_image: board}
    shaders: {fragment: textured.frag}

exercise:
  task: |
    Nothing on this board ever changes. Give it the rules of HighLife, a cousin of Conway's game. A living cell
    survives with two or three living neighbours. A dead cell comes to life with three or with six.
  solution: solutions/rules-of-life.yaml
  practice: true
  parts:
    - {name: the first generations, points: 0.5, steps: [{wait: 0.7}, {wait: 0.5}]}
    - {name: later generations, points: 0.5, hidden: true, steps: [{wait: 1.7}, {wait: 1}]}
  hints:
    - '`around` already counts the living neighbours, without the cell itself.'
    - 'Write one condition for a living cell and one for a dead cell, and choose between them with `alive ? a : b`. In GLSL, `||` means "or".'
  mistakes:
    - change: ["2 : 6", "2 : 3"]
      advice: Those are Conway's rules. Here six neighbours give a birth too.
    - change: ["around == 3 ||", "around == 3 || around == 6 ||"]
      advice: Six neighbours bring a dead cell to life, but do not keep a living one alive.
translations:
  zh:
    title: 改写生命的规则
    task: 这张棋盘现在一成不变。请为它写上 HighLife 的规则，这是生命游戏的一个变种：活细胞有两个或三个活邻居时继续存活；死细胞有三个或六个活邻居时获得新生。
    hints:
      - '`around` 已经是活邻居的个数，不包括细胞自己。'
      - '为活细胞和死细胞各写一个条件，再用 `alive ? a : b` 从中选择。GLSL 里 `||` 表示“或”。'
    words:
      Those are Conway's rules. Here six neighbours give a birth too.:
        这是康威的规则。在这里，六个邻居也能带来新生。
      Six neighbours bring a dead cell to life, but do not keep a living one alive.:
        六个邻居能让死细胞新生，却不能让活细胞存活。
      the first generations: 最初几代
      later generations: 后来的几代
