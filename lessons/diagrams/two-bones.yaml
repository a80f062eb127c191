title: One vertex between two bones
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-1.3, 3.5, -1, 2.6]}
state: {bend: 60, weight: 0.5, unbinds: true, shows_vertex: true}
derived:
  lower: translate(1, 0, 0) * rotate(bend, 0, 0, 1) * translate(-1 if unbinds else 0, 0, 0)
  rest: vec4(1.6, -0.45, 0, 1)
  carried: lower * rest
draw: {depth_test: false, line_width: 2}
objects:
  - {geometry: {shape: quad, size: [2, 0.9], center: [2, 0]}, color: "#2e365e"}
  - {geometry: {shape: quad, size: [2, 0.9]}, color: "#1f7a74"}
  - {geometry: {shape: quad, size: [2, 0.9], center: [2, 0]}, transform: lower, color: "#94423c"}
  - {geometry: {shape: circle, size: 0.12}, position: [1, 0]}
  - {text: elbow, position: [0.5, 0]}
  - visible: shows_vertex
    objects:
      - geometry: {primitive: lines, attributes: {position: [rest.xy, carried.xy]}}
      - {geometry: {shape: circle, size: 0.15}, position: rest.xy, color: turquoise}
      - {geometry: {shape: circle, size: 0.15}, position: carried.xy, color: tomato}
      - {geometry: {shape: circle, size: 0.2}, position: "mix(rest.xy, carried.xy, weight)", color: gold}
controls:
  - {type: slider, label: Angle, bind: bend, min: 0, max: 150, step: 5}
  - {type: slider, label: The forearm's weight, bind: weight, min: 0, max: 1, step: 0.05}
  - {type: toggle, label: Use the inverse bind matrix, bind: unbinds}
translations:
  zh:
    title: 两根骨骼之间的一个顶点
    words: {Angle: 角度, The forearm's weight: 前臂的权重, Use the inverse bind matrix: 使用逆绑定矩阵, elbow: 肘}
