title: Samples in a pixel
canvas: {size: [360, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-1.35, 1.35, -0.9, 0.75]}
state: {covered: 0.35}
draw: {depth_test: false}
text_size: 18
objects:
  - repeat: 2
    position: [1.3 * index - 1.15, -0.5]
    derived: {turned: index}
    objects:
      - {geometry: {shape: quad, size: 1, center: [0.5, 0.5, 0]}, color: "#3a4270"}
      - {geometry: {shape: quad, size: 1, center: [0.5, 0.5, 0]}, transform: "scale(max(covered, 0.001), 1, 1)", color: steelblue}
      - name: dots
        repeat: 4
        derived:
          at: vec2(index + 0.5, choose(index, 1.5, 3.5, 0.5, 2.5)) / 4 if turned else vec2(index % 2 + 0.5, floor(index / 2) + 0.5) / 2
          inside: float(at.x < covered)
        geometry: {shape: circle, size: 0.1}
        position: at
        color: gold if inside else darkgray
      - {text: "{sum(dots.inside):.0f} / 4", position: [0.5, -0.2]}
controls:
  - {type: slider, label: Coverage, bind: covered, min: 0, max: 1, step: 0.01}
translations:
  zh: {title: 像素内的采样点, words: {Coverage: 覆盖率}}
