title: Six vertices, joined in six ways
canvas: {size: [400, 280], background: "#212745"}
camera: pixels
state: {lines: 0, faces: 0, filled: false, ring: false}
functions:
  place:
    of: [i]
    is: >-
      vec2(200 - 150 * cos(i * pi / 3), 140 + 120 * sin(i * pi / 3)) if ring
      else vec2(50 + 60 * i, 60 + 160 * (i % 2))
  corner: # The vertex at each corner of each triangle.
    of: [triangle, k]
    is: choose(faces, 3 * triangle + k, triangle + k, 0 if k == 0 else triangle + k)
draw: {depth_test: false, line_width: 3}
text_size: 18
objects:
  - {geometry: {primitive: lines, count: 6, attributes: {position: place(index)}}, visible: not filled and lines == 0}
  - {geometry: {primitive: line-strip, count: 6, attributes: {position: place(index)}}, visible: not filled and lines == 1}
  - {geometry: {primitive: line-loop, count: 6, attributes: {position: place(index)}}, visible: not filled and lines == 2}
  - repeat: 4
    visible: filled and (index < 2 or faces > 0)
    color: vec4(choose(index, tomato, turquoise, violet, limegreen), 0.65)
    draw: {blend: alpha}
    geometry: {attributes: {position: ["place(corner(index, 0))", "place(corner(index, 1))", "place(corner(index, 2))"]}}
  - {repeat: 6, geometry: {shape: circle, size: 28}, position: place(index), color: gold, objects: [{text: "{index}", color: black}]}
controls:
  - {type: choice, label: Lines, bind: lines, options: [lines, line-strip, line-loop]}
  - {type: choice, label: Triangles, bind: faces, options: [triangles, triangle-strip, triangle-fan]}
  - {type: toggle, label: In a ring, bind: ring}
  - {type: toggle, label: Filled, bind: filled}
translations:
  zh: {title: 六个顶点的六种连法, words: {Lines: 线段, Triangles: 三角形, In a ring: 排成一圈, Filled: 填充}}
