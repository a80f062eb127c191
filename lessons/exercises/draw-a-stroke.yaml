title: Draw a stroke
canvas: {size: [320, 320]}
geometry: quad
state: {end_x: 0.7}
uniforms: {u_a: [0.25, 0.3], u_b: [end_x, 0.65]}
controls: [{type: slider, label: End, bind: end_x, min: 0.15, max: 0.85}]
shaders:
  fragment: |
    precision mediump float;
    uniform vec2 u_a, u_b;
    varying vec2 v_uv;

    void main() {
      vec2 p = v_uv, a = u_a, b = u_b;
      // Find how far along the segment its nearest point is.
      // 求出最近点在线段上的比例 t。
      float t = 0.0;
      float d = distance(p, a + t * (b - a));
      gl_FragColor = vec4(vec3(1.0, 0.4, 0.3) * (1.0 - smoothstep(0.14, 0.15, d)), 1.0);
    }

exercise:
  task: |
    The brush leaves only a dot at `a`. Make it paint the whole stroke from `a` to `b`, with round ends. Only `t`
    needs to change.
  solution: solutions/draw-a-stroke.yaml
  practice: true
  parts:
    - {name: the stroke, points: 0.5, steps: []}
    - {name: to another end, points: 0.5, hidden: true, steps: [{set: {end_x: 0.17}}]}
  hints:
    - Take the dot product of `p - a` with `b - a`, and divide by the square of the segment's length.
    - Past an end, the end itself is nearest. Use `clamp`.
  mistakes:
    - change: ["clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0)", "dot(p - a, b - a) / dot(b - a, b - a)"]
      advice: That is an endless line. Keep t between 0 and 1.
    - change: ["dot(b - a, b - a)", "length(b - a)"]
      advice: That is a distance, and t is a fraction. Divide by the length once more.
translations:
  zh:
    title: 画出一笔
    task: 笔刷只在 `a` 处留下了一个圆点。请让它画出从 `a` 到 `b` 的整笔，两端是圆的。只需修改 `t`。
    hints:
      - 求 `p - a` 与 `b - a` 的点积，再除以线段长度的平方。
      - 越过端点之后，最近的就是端点本身。请用 `clamp`。
    words:
      That is an endless line. Keep t between 0 and 1.:
        这是一条无限长的直线。请把 t 限制在 0 到 1 之间。
      That is a distance, and t is a fraction. Divide by the length once more.:
        这样得到的是距离，而 t 是比例。还要再除以一次长度。
      the stroke: 笔画
      to another end: 另一个终点
      End: 终点
