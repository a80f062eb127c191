title: Keep the mean
canvas: {size: [320, 320]}
geometry: quad
textures:
  mean: {size: canvas, format: rgba16f, filter: nearest}
uniforms: {u_mean: mean}
passes:
  - target: mean
    restart: []
    when: runs < 8
    uniforms: {u_runs: runs}
    shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_mean;
        uniform float u_runs;
        varying vec2 v_uv;

        void main() {
          vec2 centre = 0.5 + 0.18 * vec2(cos(0.785 * u_runs), sin(0.785 * u_runs));
          vec3 guess = vec3(1.0, 0.8, 0.4) * step(distance(v_uv, centre), 0.28);
          vec3 mean = texture2D(u_mean, v_uv).rgb;
          gl_FragColor = vec4(guess, 1.0);
        }
  - shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_mean;
        varying vec2 v_uv;
        void main() { gl_FragColor = texture2D(u_mean, v_uv); }

exercise:
  task: |
    Each run of the first pass draws the disc in a new place, and forgets the earlier ones. Make it store the mean
    of all the runs so far. `u_runs` is 1 in the first run, and `mean` is what the run before it stored.
  solution: solutions/keep-the-mean.yaml
  practice: true
  parts:
    - {name: after three and eight runs, points: 0.5, steps: [{wait: 0.03}, {wait: 0.2}]}
    - {name: after five runs, points: 0.5, hidden: true, steps: [{wait: 0.06}]}
  hints:
    - 'The earlier guesses add up to `mean * (u_runs - 1.0)`.'
    - 'Add the new guess to that, and divide by how many there now are.'
  mistakes:
    - change: ["mean + (guess - mean) / u_runs", "mix(mean, guess, 0.5)"]
      advice: The newest guess counts as much as all the others together, so the old ones fade.
translations:
  zh:
    title: 累积平均值
    task: '第一遍每运行一次，就把圆盘画在一个新位置上，却丢掉了以前的结果。请让它存下迄今所有结果的平均值。第一次运行时 `u_runs` 为 1，`mean` 是上一次存下的值。'
    hints:
      - '以前各次结果的总和是 `mean * (u_runs - 1.0)`。'
      - '加上新的结果，再除以现在的总次数。'
    words:
      The newest guess counts as much as all the others together, so the old ones fade.:
        最新的一次与以前所有各次加起来一样重，所以旧的结果越来越淡。
      after three and eight runs: 运行三次和八次之后
      after five runs: 运行五次之后
