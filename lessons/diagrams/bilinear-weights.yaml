title: The weights of four texels
canvas: {size: [360, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-0.34, 1.34, -0.2, 1.2]}
state: {across: 0.3, upwards: 0.2}
derived: {at: "vec2(across, upwards)"}
draw: {depth_test: false}
text_size: 18
objects:
  - name: texels
    repeat: 4
    derived:
      corner: vec2(index % 2, floor(index / 2))
      sides: abs(1 - corner - at)
      weight: sides.x * sides.y
    color: choose(index, tomato, gold, dodgerblue, white)
    objects:
      - {geometry: {shape: quad, size: 1}, position: (at + 1 - corner) / 2, transform: "scale(vec3(sides, 1))"}
      - {geometry: {shape: circle, size: 0.12}, position: 1.16 * corner - 0.08}
      - {text: "{weight:.2f}", position: [1.48 * corner.x - 0.24, corner.y]}
  - {geometry: {shape: circle, size: 0.08}, position: at, color: black}
controls:
  - {type: slider, label: Across, bind: across, min: 0, max: 1, step: 0.1}
  - {type: slider, label: Up, bind: upwards, min: 0, max: 1, step: 0.1}
checks:
  - name: the weights add up to 1, and the nearest texel has 0.7 times 0.8
    steps: [{expect: "abs(sum(texels.weight) - 1) < 0.001 and abs(texels[0].weight - 0.56) < 0.001"}]
translations:
  zh: {title: 四个纹素的权重, words: {Across: 横向, Up: 纵向}}
