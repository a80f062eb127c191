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
  hints: ['On the edge itself `d` is 0, and half of the pixel is covered. As `d` grows, the coverage falls just as fast.',
    '`clamp(x, 0.0, 1.0)` keeps a share between 0 and 1.']
  parts:
  - name: the disc
    points: 0.5
    steps: []
  targets: targets/smooth-an-edge
translations:
  zh:
    title: 让边缘平滑
    task: 这个圆盘画在 16 × 16 个大像素上。`d` 是像素中心在圆盘之外多远，以大像素为单位。请让 `coverage` 从边缘内侧半个像素处的 1，均匀地降到外侧半个像素处的 0。
    hints: [正好在边上时 `d` 为 0，像素被盖住一半。`d` 增加多少，覆盖率就减少多少。, '`clamp(x, 0.0, 1.0)` 能把比例限制在 0 到 1 之间。']
    words: {the disc: 圆盘}
