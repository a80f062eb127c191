title: Distance to a ring
canvas: {size: [320, 320]}
geometry: quad
shaders:
  fragment: |
    precision mediump float;
    varying vec2 v_uv;

    void main() {
      vec2 p = 2.0 * v_uv - 1.0;
      float d = length(p) - 0.6;
      vec3 side = d < 0.0 ? vec3(1.0, 0.6, 0.2) : vec3(0.2, 0.4, 0.7);
      gl_FragColor = vec4(side * (0.8 + 0.2 * cos(60.0 * d)), 1.0);
    }

exercise:
  task: |
    `d` is the distance to a disc of radius 0.6. Make it the distance to a ring that reaches 0.15 to each side of
    that circle.
  solution: solutions/distance-to-a-ring.yaml
  practice: true
  parts:
    - {name: the ring, points: 0.5, steps: []}
    - {name: on a larger canvas, points: 0.5, hidden: true, steps: [{resize: [960, 720]}, {wait: 1.3}]}
  hints:
    - Inside the disc, `d` is negative. `abs` gives the distance to its edge from either side.
    - Subtracting a number from a distance makes the shape thicker by that much.
  mistakes:
    - change: ["abs(length(p) - 0.6) - 0.15", "abs(length(p) - 0.6)"]
      advice: That is the distance to the circle itself, which has no thickness yet.
translations:
  zh:
    title: 到圆环的距离
    task: "`d` 是到半径为 0.6 的圆盘的距离。请把它改成到圆环的距离：圆环从这个圆向两侧各延伸 0.15。"
    hints:
      - 在圆盘里面 `d` 是负数。取 `abs` 之后，无论在圆内还是圆外，得到的都是到圆周的距离。
      - 从距离里减去一个数，形状就会向外扩张相应的宽度。
    words:
      That is the distance to the circle itself, which has no thickness yet.:
        这是到圆周本身的距离，圆环还没有厚度。
      the ring: 圆环
      on a larger canvas: 在更大的画布上
