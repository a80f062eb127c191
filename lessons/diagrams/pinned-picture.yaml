title: Pin a triangle to a picture
canvas: {size: [420, 250], background: "#4a5280"}
camera: {type: orthographic, bounds: [-0.2, 2.32, -0.22, 1.28]}
textures: {card: ../images/card.png}
draw: {line_width: 3, depth_test: false}
text_size: 16
objects:
  - {geometry: {shape: quad, size: 1, center: [0.5, 0.5]}, texture: card}
  - {geometry: {primitive: line-loop, count: 3, attributes: {position: "pins[index].offset.xy"}}}
  - geometry:
      attributes:
        position: [[1.25, 0], [2.2, 0], [1.725, 1]]
        uv: ["pins[0].offset.xy", "pins[1].offset.xy", "pins[2].offset.xy"]
    texture: card
  - name: pins
    repeat: 3
    geometry: {shape: circle, size: 0.14}
    color: choose(index, tomato, turquoise, gold)
    interaction: {mode: drag-move, start: "choose(index, vec2(0.1, 0.1), vec2(0.9, 0.1), vec2(0.5, 0.9))"}
  - repeat: 3
    geometry: {shape: circle, size: 0.07}
    position: choose(index, vec2(1.25, 0), vec2(2.2, 0), vec2(1.725, 1))
    color: choose(index, tomato, turquoise, gold)
    objects: [{text: "{pins[index].offset.xy:.1f}", position: [-0.12 if index == 1 else 0, 0.13 if index == 2 else -0.13]}]
  - {text: "(0, 0)", position: [0, -0.12]}
  - {text: "(1, 1)", position: [1, 1.1]}
checks:
  - name: the top pin follows a drag
    steps: [{drag: {from: [117, 63], to: [167, 63]}}, {expect: "abs(pins[2].offset.x - 0.8) < 0.001"}]
translations:
  zh: {title: 把三角形钉在图片上}
