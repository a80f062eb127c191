title: The swing of a thigh in two clips
canvas: {size: [400, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-0.15, 4.35, -70, 70]}
state: {in_step: false}
functions:
  swing: {of: [size, period, t], is: size * sin(2 * pi * t / (0.95 if in_step else period))}
draw: {depth_test: false, line_width: 2}
objects:
  - {geometry: {shape: quad, size: [4.2, 100], center: [2.1, 0]}, color: "#2e365e"}
  - {geometry: {primitive: line-strip, count: 200, attributes: {position: "vec2(4.2 * t, swing(25, 1.2, 4.2 * t))"}}, color: turquoise}
  - {geometry: {primitive: line-strip, count: 200, attributes: {position: "vec2(4.2 * t, swing(45, 0.7, 4.2 * t))"}}, color: tomato}
  - geometry: {primitive: line-strip, count: 200, attributes: {position: "vec2(4.2 * t, (swing(25, 1.2, 4.2 * t) + swing(45, 0.7, 4.2 * t)) / 2)"}}
    draw: {line_width: 4}
  - {text: walk, position: [0.9, 60], color: turquoise}
  - {text: run, position: [2.1, 60], color: tomato}
  - {text: blend, position: [3.3, 60]}
  - {repeat: 5, text: "{index}", position: [index, -60]}
controls: [{type: toggle, label: Keep in step, bind: in_step}]
translations:
  zh: {title: 大腿在两个片段中的摆动, words: {Keep in step: 保持步调一致, walk: 走, run: 跑, blend: 混合}}
