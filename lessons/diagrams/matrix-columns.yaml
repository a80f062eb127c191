title: A matrix is where the axes land
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-2, 2, -1.2, 1.8]}
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-2, 0], [2, 0], [0, -2], [0, 2]]}}, color: "#3a4370"}
  - transform: mat4(vec4(first.offset, 0), vec4(second.offset, 0), vec4(0, 0, 1, 0), vec4(0, 0, 0, 1))
    color: gold
    objects:
      - {geometry: {shape: quad, size: 1, center: [0.5, 0.5]}, color: "#405c9e"}
      - geometry: {shape: quad, size: [0.14, 0.7], center: [0.32, 0.5]}
      - geometry: {shape: quad, size: [0.5, 0.14], center: [0.5, 0.78]}
      - geometry: {shape: quad, size: [0.38, 0.14], center: [0.44, 0.5]}
  - {geometry: {primitive: lines, attributes: {position: [vec3(0), first.offset]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [vec3(0), second.offset]}}, color: limegreen}
  - name: first
    geometry: {shape: circle, size: 0.24}
    color: tomato
    interaction: {mode: drag-move, start: [1.2, 0]}
    objects: [{text: "{offset.xy:.1f}", position: [0, -0.3]}]
  - name: second
    geometry: {shape: circle, size: 0.24}
    color: limegreen
    interaction: {mode: drag-move, start: [0.4, 1.2]}
    objects: [{text: "{offset.xy:.1f}", position: [0, 0.3]}]
translations:
  zh: {title: 矩阵记录坐标轴的去向}
