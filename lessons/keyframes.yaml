title: Keyframes and easing
article: texts/keyframes.md
canvas: {size: [400, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-0.4, 5.2, -0.3, 1.2]}
state: {way: 1, slope: -0.4}
derived: {now: time % 4}
functions:
  # A key is a time, a height and a slope.
  key: {of: [k], is: "choose(k, vec3(0, 0, 0), vec3(1, 1, 0), vec3(3, 0.5, slope), vec3(4, 0, 0))"}
  last_key: {of: [t], is: 0 if t < 1 else 1 if t < 3 else 2}
  height: {of: [t], is: "between(key(last_key(t)), key(last_key(t) + 1), t)"}
  between: {of: [a, b, t], is: "shaped(a, b, (t - a.x) / (b.x - a.x))"}
  shaped: {of: [a, b, u], is: "choose(way, a.y, mix(a.y, b.y, u), eased(a, b, u), spline(a, b, u))"}
  eased: {of: [a, b, u], is: "mix(a.y, b.y, 3 * u**2 - 2 * u**3)"}
  spline: {of: [a, b, u], is: "eased(a, b, u) + (b.x - a.x) * (a.z * u * (1 - u)**2 - b.z * u**2 * (1 - u))"}
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {shape: quad, size: [4, 1], center: [2, 0.5]}, color: "#2e365e"}
  - {geometry: {primitive: lines, attributes: {position: [[now, height(now)], [4.7, height(now)]]}}, color: "#7080b8"}
  - {geometry: {primitive: line-strip, count: 241, attributes: {position: "vec2(4 * t, height(4 * t))"}}, color: turquoise}
  - {repeat: 4, geometry: {shape: circle, size: [0.16, 0.066]}, position: key(index).xy, color: tomato}
  - {repeat: 5, text: "{index} s", position: [index, -0.16]}
  - {geometry: {shape: circle, size: [0.5, 0.206]}, position: [4.7, height(now)], color: gold}
controls:
  - {type: choice, label: Between the keys, bind: way, options: [Step, Linear, Eased, Spline]}
  - {type: slider, label: The spline's slope at 3 s, bind: slope, min: -1, max: 1, step: 0.05}
checks:
  - name: each way gives its own height a quarter of the way from the first key to the second
    steps:
      - expect: height(0.25) == 0.25
      - set: {way: 0}
      - expect: height(0.25) == 0
      - set: {way: 2}
      - expect: height(0.25) == 3 / 16 - 2 / 64
  - name: the spline has the key's slope on both sides of it
    steps:
      - set: {way: 3}
      - expect: abs((height(3) - height(2.999)) / 0.001 - slope) < 0.01
      - expect: abs((height(3.001) - height(3)) / 0.001 - slope) < 0.01
translations:
  zh:
    title: 关键帧与缓动
    article: texts/keyframes.zh.md
    words:
      Between the keys: 关键帧之间
      Step: 阶跃
      Linear: 线性
      Eased: 缓动
      Spline: 样条
      The spline's slope at 3 s: 样条在 3 秒处的斜率
      "{index} s": "{index} 秒"
