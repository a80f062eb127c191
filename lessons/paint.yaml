title: Paint
article: texts/paint.md
canvas: {background: "#faf5eb"}
camera: pixels
state: {ink: tomato, width: 8, wipe: false}
update: {wipe: false}
geometry: {primitive: lines, attributes: {position: [mouse_last, mouse]}}
draw: {line_width: width}
color: ink
visible: mouse_down
passes: [{clear: wipe}]
controls:
  - {type: color, label: Ink, bind: ink}
  - {type: slider, label: Width, bind: width, min: 1, max: 40}
  - {type: button, label: Wipe, set: {wipe: true}}
checks:
  - name: strokes are as wide as asked, and stay until they are wiped
    steps:
      - set: {width: 30}
      - drag: {from: [120, 360], to: [320, 120]}
      - set: {ink: teal}
      - drag: {from: [320, 120], to: [520, 360]}
      - set: {ink: gold}
      - drag: {from: [170, 300], to: [470, 300]}
      - expect: {pixel: [220, 240], color: tomato}
      - expect: {pixel: [320, 313], color: gold}
      - expect: {pixel: [320, 317], color: "#faf5eb"}
      - push: Wipe
      - expect: {pixel: [220, 240], color: "#faf5eb"}
translations:
  zh:
    title: 画板
    article: texts/paint.zh.md
    words:
      Ink: 墨色
      Width: 粗细
      Wipe: 擦除
