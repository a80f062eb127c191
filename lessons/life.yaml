title: The Game of Life
article: texts/life.md
canvas: {size: [400, 300], background: [0.08, 0.12, 0.24]}
textures: {board: {file: images/glider-gun.png, filter: nearest}}
state: {running: true}
geometry: quad
uniforms: {u_board: board}
passes:
  - target: board
    every: 1/60
    when: running
    shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_board;  // red: alive. green: the glow that is left
        varying vec2 v_uv;
        void main() {
          vec4 cell = texture2D(u_board, v_uv);
          float around = -cell.r;
          for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++) around += texture2D(u_board, v_uv + vec2(x, y) / vec2(80.0, 60.0)).r;
          bool lives = around == 3.0 || around + cell.r == 3.0;
          gl_FragColor = lives ? vec4(1.0) : vec4(0.0, cell.g - 5.0 / 255.0, 0.0, 1.0);
        }
  - shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_board;
        varying vec2 v_uv;
        void main() {
          vec2 within = fract(v_uv * vec2(80.0, 60.0));
          if (max(within.x, within.y) > 0.8) discard;
          vec4 cell = texture2D(u_board, v_uv);
          vec3 glow = mix(vec3(0.08, 0.12, 0.24), vec3(0.15, 0.6, 0.75), cell.g);
          gl_FragColor = vec4(mix(glow, vec3(1.0, 0.88, 0.45), cell.r), 1.0);
        }
controls:
  - {type: toggle, label: Running, bind: running}
checks:
  - name: a cell of an oscillator dies, waits while the game is stopped, and is born again
    steps:
      - expect: {pixel: [312, 42], color: [1, 0.88, 0.45]}
      - wait: 0.02
      - expect: {pixel: [312, 42], color: "mix(vec3(0.08, 0.12, 0.24), vec3(0.15, 0.6, 0.75), 250 / 255)"}
      - set: {running: false}
      - wait: 0.05
      - expect: {pixel: [312, 42], color: "mix(vec3(0.08, 0.12, 0.24), vec3(0.15, 0.6, 0.75), 250 / 255)"}
      - set: {running: true}
      - wait: 0.02
      - expect: {pixel: [312, 42], color: [1, 0.88, 0.45]}
translations:
  zh:
    title: 生命游戏
    article: texts/life.zh.md
    words:
      Running: 运行
