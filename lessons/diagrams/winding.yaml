title: The two sides of a triangle
canvas: {size: [360, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-1.95, 1.95, -1.3, 1.3]}
state: {turn: 20}
derived:
  a: vec2(-cos(radians(turn)), -0.7)
  b: vec2(cos(radians(turn)), -0.7)
  c: vec2(0, 0.8)
  twice_area: (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
text_size: 18
objects:
  - geometry: {attributes: {position: [a, b, c]}}
    shaders:
      fragment: |
        precision mediump float;
        void main() { gl_FragColor = gl_FrontFacing ? vec4(0.25, 0.88, 0.82, 1.0) : vec4(1.0, 0.39, 0.28, 1.0); }
  - {repeat: 3, text: "{index}", position: "1.2 * choose(index, a, b, c)"}
  - {text: "anticlockwise: the front", position: [0, -1.12], color: turquoise, visible: twice_area >= 0}
  - {text: "clockwise: the back", position: [0, -1.12], color: tomato, visible: twice_area < 0}
controls:
  - {type: slider, label: Turn, bind: turn, min: 0, max: 180, step: 4}
checks:
  - name: the GPU agrees with the sign of the area
    steps:
      - expect: twice_area > 0
      - expect: {pixel: [180, 130], color: turquoise}
      - set: {turn: 160}
      - expect: twice_area < 0
      - expect: {pixel: [180, 130], color: tomato}
translations:
  zh: {title: 三角形的两面, words: {Turn: 转角, "anticlockwise: the front": 逆时针：正面, "clockwise: the back": 顺时针：背面}}
