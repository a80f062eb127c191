title: A hit test in the sprite's own space
canvas: {size: [440, 250], background: "#212745"}
camera: pixels
state: {angle: 30}
derived:
  own: (rotate(-angle, 0, 0, 1) * vec4(pointer.offset.xy - vec2(110, 140), 0, 1)).xy
  is_hit: abs(own.x) <= 60 and abs(own.y) <= 60
textures: {card: ../images/card.png}
draw: {depth_test: false}
text_size: 18
objects:
  - {text: on the canvas, position: [110, 22]}
  - {text: move and turn undone, position: [325, 22]}
  - {geometry: {shape: quad, size: 120}, texture: card, position: [110, 140], transform: "rotate(angle, 0, 0, 1)"}
  - {geometry: {shape: quad, size: 120}, texture: card, position: [330, 140]}
  - {geometry: {shape: circle, size: 16}, position: "vec2(330, 140) + own", color: gold if is_hit else tomato}
  - name: pointer
    geometry: {shape: circle, size: 30}
    color: white
    interaction: {mode: drag-move, start: [166, 84]}
    objects: [{geometry: {shape: circle, size: 16}, color: gold if is_hit else tomato}]
controls:
  - {type: slider, label: Angle, bind: angle, min: 0, max: 90, step: 1}
checks:
  - name: a point just inside the corner is left outside when the square turns
    steps: [{expect: not is_hit}, {set: {angle: 0}}, {expect: is_hit}]
translations:
  zh:
    title: 在精灵自己的坐标系里做命中测试
    words: {Angle: 角度, on the canvas: 画布上, move and turn undone: 撤销平移和旋转后}
