title: Adding and scaling vectors
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-2, 6, -2, 4]}
state: {k: 1}
derived: {a: "vec2(3, 1)", b: "vec2(-1, 2)", end: a + k * b}
functions:
  barb: {of: [way, side], is: "(0.13 * side * vec2(-way.y, way.x) - 0.28 * way) / max(length(way), 0.001)"}
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - geometry: {primitive: lines, count: 18, attributes: {position: "vec2(floor(index / 2) - 2, 8 * (index % 2) - 3)"}}
    color: &grid "#3a4370"
    draw: {line_width: 1}
  - geometry: {primitive: lines, count: 14, attributes: {position: "vec2(8 * (index % 2) - 2, floor(index / 2) - 2)"}}
    color: *grid
    draw: {line_width: 1}
  - repeat: 3
    derived: {start: "a if index == 1 else vec2(0)", way: "choose(index, a, k * b, end)"}
    position: start
    color: choose(index, tomato, turquoise, gold)
    geometry:
      primitive: line-strip
      attributes: {position: [vec2(0), way, "way + barb(way, 1)", way, "way + barb(way, -1)"]}
  - {text: a, position: [1.7, 0.2], color: tomato}
  - {text: k b, position: "a + k * b / 2 + vec2(0.6, 0.2)", color: turquoise}
  - {text: "{end:.1f}", position: "end + vec2(0, 0.45 if k > -0.4 else -0.45)", color: gold}
controls:
  - {type: slider, label: k, bind: k, min: -1, max: 1.2, step: 0.1}
translations:
  zh: {title: 向量的加法和数乘}
