title: Dragging, by hand
article: texts/drag-by-hand.md
canvas: {size: [500, 400], background: "#212745"}
camera: pixels
state: {centre: [200, 200], grip: [0, 0], dragging: false}
objects:
  - geometry: {shape: quad, size: 120}
    color: gold if dragging else tomato
    position: centre
    on:
      press: {set: {dragging: true, grip: mouse - centre}}
      drag: {set: {centre: mouse - grip}}
      release: {set: {dragging: false}}
  - geometry: {primitive: lines, attributes: {position: [centre, centre + grip]}}
    draw: {line_width: 4}
    color: "#212745"
    visible: dragging
controls:
  - {type: readout, label: Grip, text: "{grip:.0f}"}
checks:
  - name: it keeps its grip, and ignores a drag beside it
    steps:
      - drag: {from: [230, 190], to: [100, 100]}
      - drag: {from: [400, 300], to: [300, 300]}
      - expect: centre == vec2(70, 110)
translations:
  zh:
    title: 自己实现拖动
    article: texts/drag-by-hand.zh.md
    words:
      Grip: 抓取点
