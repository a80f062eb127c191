title: A lamp over a table
canvas: {size: [420, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-3.5, 3.5, -0.9, 3.1]}
state: {height: 2}
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - geometry:
      primitive: line-strip
      count: 60
      attributes:
        position: [7 * t - 3.5, -0.1]
        color: "vec3(height / length(vec2(7 * t - 3.5, height)))"
    draw: {line_width: 12}
  - repeat: 5
    position: [1.4 * index - 2.8, 0]
    derived: {arrow: "vec2(2.8 - 1.4 * index, height)"}
    objects:
      - {geometry: {primitive: lines, attributes: {position: [vec2(0), arrow]}}, color: "#59639a", draw: {line_width: 1}}
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 0.7]]}}, color: turquoise}
      - {geometry: {primitive: lines, attributes: {position: [vec2(0), 0.7 * normalize(arrow)]}}, color: gold}
      - {text: "{normalize(arrow).y:.2f}", position: [0, -0.55]}
  - {geometry: {shape: circle, size: 0.3}, position: [0, height], color: gold}
controls:
  - {type: slider, label: Height, bind: height, min: 0.5, max: 2.8, step: 0.1}
translations:
  zh: {title: 桌面上方的灯, words: {Height: 灯的高度}}
