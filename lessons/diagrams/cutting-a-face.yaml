title: A face, cut into a fan
canvas: {size: [400, 260], background: "#212745"}
camera: pixels
state: {dent: 0}
functions:
  corner: {of: [i], is: "choose(i, vec2(90, 225), vec2(310, 225), vec2(350 - 200 * dent, 120 - 10 * dent), vec2(310, 30), vec2(70, 70))"}
draw: {line_width: 3, depth_test: false, blend: alpha}
text_size: 18
objects:
  - repeat: 3
    geometry: {count: 3, attributes: {position: "corner(0 if index == 0 else first + index)"}}
    derived: {first: index}
    color: vec4(choose(index, tomato, gold, turquoise), 0.6)
  - {geometry: {primitive: line-loop, count: 5, attributes: {position: corner(index)}}}
  - {repeat: 5, text: "{index + 1}", position: "corner(index) + vec2(-20 if index % 4 == 0 else 20, 0)"}
controls:
  - {type: slider, label: Push corner 3 in, bind: dent, min: 0, max: 1}
checks:
  - name: the first triangle lies along the bottom edge
    steps: [{expect: {pixel: [280, 200], color: "mix(vec3(33, 39, 69) / 255, tomato, 0.6)"}}]
translations:
  zh: {title: 把一个面切成扇形, words: {Push corner 3 in: 把顶点 3 往里推}}
