title: Drag a sprite
article: texts/drag-sprite.md
canvas: {size: [500, 500]}
camera: pixels
geometry: {shape: quad, size: 200}
shaders: {vertex: textured.vert, fragment: textured.frag}
textures: {card: {file: images/card.png, filter: nearest, wrap: clamp}}
uniforms: {u_mvp: mvp, u_image: card}
interaction:
  - {mode: spin, speed: 60}
  - {mode: drag-move, start: [200, 200]}
controls:
  - {type: readout, label: Centre, text: "{offset.xy:.0f}"}
checks:
  - name: it follows a drag that starts on it, and no other
    steps:
      - drag: {from: [230, 180], to: [350, 270]}
      - drag: {from: [60, 60], to: [90, 90]}
      - expect: distance(offset.xy, vec2(320, 290)) < 0.01
      - wait: 0.5
      - expect: abs(angle - 30) < 0.001
translations:
  zh:
    title: 拖动精灵
    article: texts/drag-sprite.zh.md
    words:
      Centre: 中心
