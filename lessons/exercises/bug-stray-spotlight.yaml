title: Find the bug in the spotlight
canvas: {size: [320, 320]}
geometry: quad
uniforms:
  u_centre: 0.5 * vec2(cos(time), sin(time))
shaders:
  fragment: |
    precision highp float;
    uniform vec2 u_centre;
    varying vec2 v_uv;

    void main() {
      vec2 p = v_uv * 2.0 - 0.5;
      float away = distance(p, u_centre);
      float light = 1.0 - smoothstep(0.3, 0.45, away);
      gl_FragColor = vec4(mix(vec3(0.1, 0.1, 0.25), vec3(1.0, 0.9, 0.6), light), 1.0);
    }

exercise:
  task: |
    The spotlight should circle the middle of the canvas, but it keeps straying off the edge. `u_centre` is in clip
    space, and is right. Find the line of the shader that is wrong, and mend it.
  solution: solutions/bug-stray-spotlight.yaml
  practice: true
  parts:
    - {name: round the middle, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 3.3}]}
  hints:
    - >-
      Trace the pixel in the middle of the canvas. What should each line give there?
    - >-
      `p` is compared with `u_centre`, so it must be in clip space too. What range does it have now?
  mistakes:
    - change: ["v_uv * 2.0 - 1.0", "v_uv - 0.5"]
      advice: The middle is right now, but p runs only from -0.5 to 0.5, so everything is twice as large.
translations:
  zh:
    title: 找错：照偏的聚光灯
    task: "光斑本应绕着画布中心转，却总是跑出边界。`u_centre` 是裁剪空间坐标，它没有错。请找出着色器中有错的那一行并改正。"
    hints:
      - "跟踪画布正中的像素。每一行在那里应当得到什么？"
      - "`p` 要与 `u_centre` 比较，所以也得是裁剪空间坐标。它现在的范围是多少？"
    words:
      The middle is right now, but p runs only from -0.5 to 0.5, so everything is twice as large.:
        中心对了，但 p 的范围只有 -0.5 到 0.5，所以一切都大了一倍。
      round the middle: 绕着中心转
      at other times: 在其他时刻
