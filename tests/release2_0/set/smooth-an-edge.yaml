title: Smooth an edge
canvas: {size: [320, 320]}
geometry: quad
state: {radius: 5.3}
uniforms: {u_radius: radius}
shaders:
  fragment: |
    precision highp float;
    uniform float u_radius;
    varying vec2 v_uv;

    void main() {
      vec2 middle = floor(v_uv * 16.0) - 7.5;
      float d = length(middle) - u_radius;
      // Work out how much of this pixel the disc covers.
      // 在这里求出圆盘盖住了这个像素的多大比例。
      float coverage = d < 0.0 ? 1.0 : 0.0;
      gl_FragColor = vec4(mix(vec3(0.2, 0.25, 0.45), vec3(0.8, 0.7, 0.3), coverage), 1.0);
    }

exercise:
  task: |
    This disc is drawn on 16 by 16 large pixels. `d` is how far a pixel's middle lies outside it, in those pixels.
    Make `coverage` fall evenly from 1, half a pixel inside the edge, to 0, half a pixel outside.
  solution: solutions/smooth-an-edge.yaml
  practice: true
  parts:
    - {name: the disc, points: 0.5, steps: []}
    - {name: other sizes, points: 0.5, hidden: true, steps: [{set: {radius: 3.1}}, {set: {radius: 6.8}}]}
  hints:
    - On the edge itself `d` is 0, and half of the pixel is covered. As `d` grows, the coverage falls just as fast.
    - '`clamp(x, 0.0, 1.0)` keeps a share between 0 and 1.'
  mistakes:
    - change: ["0.5 - d", "-d"]
      advice: The disc has shrunk by half a pixel. Where d is 0, the coverage should be a half.
    - change: ["0.5 - d", "0.5 + d"]
      advice: You have covered the outside. Inside the disc, d is negative.
translations:
  zh:
    title: 让边缘平滑
    task: 这个圆盘画在 16 × 16 个大像素上。`d` 是像素中心在圆盘之外多远，以大像素为单位。请让 `coverage` 从边缘内侧半个像素处的 1，均匀地降到外侧半个像素处的 0。
    hints:
      - 正好在边上时 `d` 为 0，像素被盖住一半。`d` 增加多少，覆盖率就减少多少。
      - '`clamp(x, 0.0, 1.0)` 能把比例限制在 0 到 1 之间。'
    words:
      The disc has shrunk by half a pixel. Where d is 0, the coverage should be a half.:
        圆盘缩小了半个像素。d 为 0 处的覆盖率应当是二分之一。
      You have covered the outside. Inside the disc, d is negative.:
        盖住的成了圆盘外面。在圆盘内部，d 是负数。
      the disc: 圆盘
      other sizes: 其他大小
