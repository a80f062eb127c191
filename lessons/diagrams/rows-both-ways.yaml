title: Rows from the top, and from the bottom
canvas: {size: [400, 250], background: "#212745"}
camera: pixels
state: {row: 1}
draw: {depth_test: false}
text_size: 18
objects:
  - {text: pointer, position: [55, 22], color: gold}
  - {text: readPixels, position: [340, 22], color: turquoise}
  - repeat: 5
    position: [0, 64 + 40 * index]
    derived: {is_chosen: index == row}
    objects:
      - {text: "{index}", position: [55, 0], color: gold if is_chosen else gray}
      - {text: "{4 - index}", position: [340, 0], color: turquoise if is_chosen else gray}
      - repeat: 5
        geometry: {shape: quad, size: 37}
        position: [118 + 40 * index, 0]
        color: white if is_chosen else slategray
controls:
  - {type: slider, label: Row, bind: row, min: 0, max: 4, step: 1}
checks:
  - name: row 0 is the top one
    steps: [{set: {row: 0}}, {expect: {pixel: [198, 64], color: white}}]
translations:
  zh: {title: 从上数与从下数, words: {Row: 行, pointer: 指针}}
