title: A number, spelt as a colour
canvas: {size: [400, 260], background: "#212745"}
camera: pixels
state: {id: 409}
derived:
  digits: floor(id / vec3(1, 10, 100)) % 10
  bytes: round(255 * digits / 9)
text_size: 18
objects:
  - {text: digit, position: [40, 185]}
  - {text: ÷ 9, position: [40, 212]}
  - {text: byte, position: [40, 239]}
  - repeat: 3
    position: [240 - 65 * index, 165]
    color: choose(index, tomato, limegreen, cornflowerblue)
    objects:
      - {geometry: {shape: quad, size: [44, 1], center: [0, -0.5]}, transform: "scale(1, 2 + 16 * digits[index], 1)"}
      - {text: "{digits[index]}", position: [0, 20]}
      - {text: "{digits[index] / 9:.2f}", position: [0, 47]}
      - {text: "{bytes[index]}", position: [0, 74]}
  - {geometry: {shape: quad, size: 90}, position: [335, 120], color: digits / 9}
  - {text: "{id}", position: [335, 185]}
controls:
  - {type: slider, label: Id, bind: id, min: 0, max: 999, step: 1}
checks:
  - name: 409 has all the red, no green, and four ninths of the blue
    steps: [{expect: {pixel: [335, 120], color: [1, 0, 0.444]}}]
translations:
  zh: {title: 把编号写成颜色, words: {Id: 编号, digit: 数字, byte: 字节}}
