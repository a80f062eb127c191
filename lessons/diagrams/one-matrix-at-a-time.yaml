title: One matrix at a time
canvas: {size: [400, 320], background: "#212745"}
camera: {type: orthographic, bounds: [-0.9, 0.9, -0.62, 0.82]}
state: {order: 0, progress: 3}
functions:
  part: {of: [done, first], is: "clamp(done - first, 0, 1)"}
  after:
    of: [done]
    is: >-
      choose(order,
      rotate(90 * part(done, 2), 0, 0, 1) * translate(0.5 * part(done, 1), 0, 0),
      translate(0.5 * part(done, 2), 0, 0) * rotate(90 * part(done, 1), 0, 0, 1))
      * scale(mix(vec3(1), vec3(0.3, 0.5, 0.5), part(done, 0)))
derived:
  centre: after(progress) * vec4(0, 0, 0, 1)
draw: {line_width: 2, depth_test: false}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-1, 0], [1, 0], [0, -1], [0, 1]]}}, color: "#3a4370"}
  - repeat: 3
    geometry: {shape: triangle, size: 1, edges: true}
    transform: after(index)
    color: "#6f7aa8"
  - {geometry: {shape: triangle, size: 1}, transform: after(progress), color: gold}
  - geometry: {primitive: line-strip, count: 61, attributes: {position: "(after(t * progress) * vec4(0, 0, 0, 1)).xy"}}
    color: tomato
    draw: {line_width: 3}
  - {text: "centre {centre.xy:.2f}", position: [-0.5, 0.7], color: tomato, text_size: 18}
controls:
  - {type: slider, label: Matrices applied, bind: progress, min: 0, max: 3, step: 0.05}
checks:
  - name: the centre ends above the origin in one order, and right of it in the other
    steps:
      - expect: distance(centre.xy, vec2(0, 0.5)) < 0.001
      - set: {order: 1}
      - expect: distance(centre.xy, vec2(0.5, 0)) < 0.001
translations:
  zh:
    title: 一次乘一个矩阵
    words: {Matrices applied: 已作用的矩阵数, "centre {centre.xy:.2f}": "中心 {centre.xy:.2f}"}
