title: Eight draws, in two orders
canvas: {size: [400, 170], background: "#212745"}
camera: pixels
state: {sorted: false}
functions:
  program: {of: [place], is: "floor(place / 4) if sorted else place % 2"}
text_size: 18
objects:
  - name: draws
    repeat: 8
    derived: {switches: index == 0 or program(index) != program(index - 1)}
    position: [36 + 47 * index, 90]
    objects:
      - {geometry: {shape: quad, size: 40}, color: "choose(program(index), teal, chocolate)"}
      - {text: A, visible: program(index) == 0}
      - {text: B, visible: program(index) == 1}
      - {geometry: {shape: triangle, size: 18}, position: [-20, -38], color: gold, visible: switches}
  - {text: "useProgram × {sum(draws.switches)}", position: [200, 142], color: gold}
controls:
  - {type: toggle, label: Sort by program, bind: sorted}
checks:
  - name: sorting brings eight switches down to two
    steps: [{expect: sum(draws.switches) == 8}, {set: {sorted: true}}, {expect: sum(draws.switches) == 2}]
translations:
  zh: {title: 八次绘制的两种顺序, words: {Sort by program: 按程序排序}}
