title: A row of numbers, folded into a grid
canvas: {size: [400, 260], background: "#212745"}
camera: pixels
state: {columns: 6, number: 15}
text_size: 18
objects:
  - name: cells
    repeat: 20
    position: [29 + 38 * (index % columns), 230 - 40 * floor(index / columns)]
    objects:
      - {geometry: {shape: quad, size: 35}, color: chocolate if index == number else slategray}
      - {text: "{index}"}
  - {text: "{number} = {floor(number / columns)} × {columns} + {number % columns}", position: [200, 25], color: gold}
controls:
  - {type: slider, label: Index, bind: number, min: 0, max: 19, step: 1}
  - {type: slider, label: Columns, bind: columns, min: 4, max: 10, step: 1}
checks:
  - name: with six columns, 15 is in column 3 of row 2
    steps: [{expect: {pixel: [130, 137], color: chocolate}}]
translations:
  zh: {title: 把一排编号折成网格, words: {Index: 编号, Columns: 列数}}
