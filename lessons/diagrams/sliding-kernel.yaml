title: A kernel slides along a row
canvas: {size: [400, 200], background: "#3a4270"}
camera: {type: orthographic, bounds: [-0.7, 8.7, -2.35, 2.35]}
state: {place: 2}
functions:
  old: {of: [i], is: float(i >= 3 and i <= 5)}
  new: {of: [i], is: (old(i - 1) + 2 * old(i) + old(i + 1)) / 4}
draw: {depth_test: false}
objects:
  - repeat: 3
    geometry: {primitive: lines, attributes: {position: [[place + index - 1, 1], [place, -1]]}}
    color: steelblue
    draw: {line_width: 3}
    objects: [{text: "× {1 + index % 2:.0f}", position: [place + index - 1, 1.95], color: gold}]
  - repeat: 9
    position: [index, 0]
    objects:
      - {geometry: {shape: quad, size: 0.94}, position: [0, 1.1], color: vec3(old(index))}
      - {geometry: {shape: quad, size: 0.94}, position: [0, -1.1], color: vec3(new(index))}
  - {text: "{4 * new(place):.0f} / 4", position: [place, -1.95], color: gold}
controls:
  - {type: slider, label: Pixel, bind: place, min: 1, max: 7, step: 1}
translations:
  zh: {title: 滑动的卷积核, words: {Pixel: 像素}}
