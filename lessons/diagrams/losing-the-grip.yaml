title: With and without the grip
canvas: {size: [400, 220], background: "#212745"}
camera: pixels
draw: {depth_test: false}
objects:
  - name: squares
    repeat: 2
    state: {centre: [110 + 180 * index, 110], grip: [0, 0]}
    geometry: {shape: quad, size: 120}
    position: centre
    color: choose(index, firebrick, teal)
    on:
      press: {set: {grip: mouse - centre if index == 1 else vec2(0)}}
      drag: {set: {centre: mouse - grip}}
    objects:
      - {text: no grip, visible: index == 0, color: white, text_size: 18}
      - {text: with a grip, visible: index == 1, color: white, text_size: 18}
checks:
  - name: pulled ten pixels by a corner, one square jumps and the other moves ten pixels
    steps:
      - drag: {from: [60, 60], to: [70, 60]}
      - drag: {from: [240, 60], to: [250, 60]}
      - expect: squares[0].centre == vec2(70, 60) and squares[1].centre == vec2(300, 110)
translations:
  zh: {title: 记不记抓取点的区别, words: {no grip: 不记抓取点, with a grip: 记住抓取点}}
