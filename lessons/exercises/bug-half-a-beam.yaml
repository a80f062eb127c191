title: Find the bug in the beam
canvas: {size: [320, 320]}
geometry: quad
uniforms:
  u_across: vec2(cos(0.5 * time + 0.4), sin(0.5 * time + 0.4))
shaders:
  fragment: |
    precision highp float;
    uniform vec2 u_across;
    varying vec2 v_uv;

    void main() {
      vec2 p = 2.0 * v_uv - 1.0;
      float away = dot(p, u_across);
      float spread = sqrt(away);
      float glow = max(1.0 - spread, 0.0);
      gl_FragColor = vec4(glow * vec3(0.5, 1.0, 0.9), 1.0);
    }

exercise:
  task: |
    A beam of light turns about the middle of the canvas. It should fade alike on both sides, but one side is wrong.
    `u_across` is a unit vector at right angles to the beam. Find the first value that is not as it should be, and
    mend it.
  solution: solutions/bug-half-a-beam.yaml
  practice: true
  parts:
    - {name: both sides, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - >-
      Trace a pixel on each side of the beam, and compare them line by line.
    - >-
      A dot product has a sign, and a distance has none. What does `sqrt` make of a negative number?
  mistakes:
    - change: ["abs(dot(p, u_across))", "max(dot(p, u_across), 0.0)"]
      advice: The NaN has gone, but that whole side now counts as being on the beam. Drop the sign, and keep the size.
translations:
  zh:
    title: 找错：只有一半的光束
    task: "一道光束绕着画布中心转动。它本应向两侧对称地变暗，可现在有一侧不对。`u_across` 是垂直于光束的单位向量。请找出最先出错的那个值并改正。"
    hints:
      - "在光束两侧各跟踪一个像素，逐行比较。"
      - "点积有正有负，距离却不会是负的。`sqrt` 遇到负数会怎样？"
    words:
      The NaN has gone, but that whole side now counts as being on the beam. Drop the sign, and keep the size.:
        NaN 没有了，但那一侧到光束的距离全成了 0。应当去掉符号，保留大小。
      both sides: 两侧都有光
      at other times: 在其他时刻
