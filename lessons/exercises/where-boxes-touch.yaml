title: Where boxes touch
canvas: {size: [320, 320]}
geometry: quad
state: {ball: 0.2}
uniforms: {u_centre: [0.45, 0.6], u_brick: [0.5, 0.2], u_ball: ball}
controls: [{type: slider, label: The ball's width, bind: ball, min: 0, max: 0.4}]
shaders:
  fragment: |
    precision mediump float;
    uniform vec2 u_centre, u_brick;
    uniform float u_ball;
    varying vec2 v_uv;

    void main() {
      vec2 delta = v_uv - u_centre;
      // Test the two boxes here.
      // 在这里判断两个盒子是否相碰。
      bool touches = length(delta) < u_ball;
      gl_FragColor = vec4(touches ? vec3(1.0, 0.8, 0.2) : vec3(0.1, 0.15, 0.3), 1.0);
    }

exercise:
  task: |
    A brick has the width and height `u_brick`, and a square ball has the width `u_ball`. Paint gold each place
    where the ball's centre could be for the two to overlap. `delta` leads from the brick's centre to that place.
  solution: solutions/where-boxes-touch.yaml
  practice: true
  parts:
    - {name: the grown brick, points: 0.5, steps: []}
    - {name: with another ball, points: 0.5, hidden: true, steps: [{set: {ball: 0.1}}]}
  hints:
    - These are whole sizes. Each box reaches only half as far from its centre.
    - Test `abs(delta.x)` and `abs(delta.y)`. In GLSL, *and* is written `&&`.
  mistakes:
    - change: ["&&", "||"]
      advice: A gap on either axis keeps the boxes apart, so both tests must hold.
translations:
  zh:
    title: 盒子在哪里相碰
    task: 砖的宽和高是 `u_brick`，方形小球的边长是 `u_ball`。球心位于哪些地方时两者会重叠？请把这些地方涂成金色。`delta` 是从砖的中心指向该处的向量。
    hints:
      - 给出的是整个边长，每个盒子从中心向外只伸出一半。
      - 分别判断 `abs(delta.x)` 和 `abs(delta.y)`。GLSL 中“并且”写作 `&&`。
    words:
      A gap on either axis keeps the boxes apart, so both tests must hold.:
        只要一个方向上有空隙，盒子就碰不上，所以两个条件必须同时成立。
      the grown brick: 扩大后的砖
      with another ball: 另一个球
      The ball's width: 球的边长
