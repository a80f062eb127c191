title: Keep the grip
canvas: {size: [320, 320]}
camera: pixels
state: {centre: [160, 160], grip: [0, 0]}
objects:
  - geometry: {shape: quad, size: 100}
    color: tomato
    position: centre
    on:
      press: {set: {grip: vec2(0)}}
      drag: {set: {centre: mouse}}

exercise:
  task: |
    Drag the square by a corner: its centre jumps to the pointer. Make it follow with no jump.
  solution: solutions/keep-the-grip.yaml
  practice: true
  parts:
    - name: no jump
      points: 0.5
      steps:
        - drag: {from: [190, 130], to: [120, 200]}
        - press: [55, 250]
        - move: [110, 180]
        - release: [170, 120]
    - name: other drags
      points: 0.5
      hidden: true
      steps:
        - press: [125, 185]
        - move: [150, 120]
        - move: [200, 230]
        - release: [200, 230]
        - drag: {from: [270, 170], to: [140, 60]}
  hints:
    - At the press, store how far the pointer is from the centre.
    - During the drag, subtract that from `mouse`.
  mistakes:
    - change: ["mouse - grip", "mouse + grip"]
      advice: The grip is added. It leads from the centre to the pointer, so subtract it.
    - change: ["mouse - centre", "mouse - 160"]
      advice: That fits only while the square is in the middle. Measure from centre.
translations:
  zh:
    title: 保持抓取点
    task: 抓住正方形的一个角拖动：它的中心会跳到指针处。请让它跟着走而不跳动。
    hints:
      - 按下时，记下指针相对于中心的位置。
      - 拖动时，用 `mouse` 减去它。
    words:
      The grip is added. It leads from the centre to the pointer, so subtract it.:
        你加上了抓取点。它是从中心指向指针的，所以应该减去。
      no jump: 不跳动
      other drags: 其他拖动
      That fits only while the square is in the middle. Measure from centre.: 这只在正方形位于正中时才对。请从 centre 量起。
