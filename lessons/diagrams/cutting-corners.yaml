title: De Casteljau's construction
canvas: {size: [360, 250], background: "#212745"}
camera: pixels
state: {share: 0.35}
derived:
  a: mix(p[0].offset, p[1].offset, share)
  b: mix(p[1].offset, p[2].offset, share)
  c: mix(p[2].offset, p[3].offset, share)
  d: mix(a, b, share)
  e: mix(b, c, share)
functions:
  curve: {of: [u], is: "(1-u)**3 * p[0].offset + 3*(1-u)**2*u * p[1].offset + 3*(1-u)*u**2 * p[2].offset + u**3 * p[3].offset"}
draw: {line_width: 2, depth_test: false}
objects:
  - {geometry: {primitive: line-strip, attributes: {position: p.offset}}, color: "#6f7aa8"}
  - {geometry: {primitive: line-strip, attributes: {position: [a, b, c]}}, color: turquoise}
  - {geometry: {primitive: line-strip, attributes: {position: [d, e]}}, color: gold}
  - {geometry: {primitive: line-strip, count: 40, attributes: {position: curve(t * share)}}, draw: {line_width: 4}}
  - {repeat: 3, geometry: {shape: circle, size: 9}, position: "choose(index, a, b, c)", color: turquoise}
  - {repeat: 2, geometry: {shape: circle, size: 9}, position: "choose(index, d, e)", color: gold}
  - {geometry: {shape: circle, size: 13}, position: "mix(d, e, share)"}
  - name: p
    repeat: 4
    geometry: {shape: circle, size: 20}
    color: "#f26b59"
    interaction: {mode: drag-move, start: "choose(index, vec2(30, 220), vec2(80, 45), vec2(270, 45), vec2(330, 220))"}
    objects: [{text: "P{index}", position: [0, -22], color: white}]
controls:
  - {type: slider, label: t, bind: share, min: 0, max: 1, step: 0.01}
checks:
  - name: the construction and the formula give the same point
    steps: [{expect: "distance(mix(d, e, share), curve(share)) < 0.001"}]
translations:
  zh: {title: 德卡斯特里奥作图法, words: {t: 参数 t}}
