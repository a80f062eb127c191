title: Two drags that meet a wall
canvas: {size: [400, 220], background: "#212745"}
camera: pixels
draw: {depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: quad, size: [140, 220], center: [330, 110]}, color: "#3a4370"}
  - name: boxes
    repeat: 2
    state: {x: 120, grip: 0}
    geometry: {shape: quad, size: [130, 80]}
    position: [x, 60 + 100 * index]
    color: choose(index, firebrick, teal)
    on:
      press: {set: {grip: mouse.x - x}}
      drag: {set: {x: "clamp(mouse.x - grip if index == 1 else x + mouse.x - mouse_last.x, 65, 195)"}}
    objects:
      - {text: adds moves, visible: index == 0, color: white}
      - {text: keeps a grip, visible: index == 1, color: white}
checks:
  - name: into the wall and back, only the grip returns to where it began
    steps:
      - press: [120, 60]
      - move: [240, 60]
      - release: [120, 60]
      - press: [120, 160]
      - move: [240, 160]
      - release: [120, 160]
      - expect: boxes[0].x == 75 and boxes[1].x == 120
translations:
  zh: {title: 两种拖动遇到墙, words: {adds moves: 累加位移, keeps a grip: 记住抓取点}}
