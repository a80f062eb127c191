title: Drag a sprite
description: |
  Flat scenes are easiest in **pixel coordinates**. The `pixels` camera is a matrix that maps them to
  clip space, with the origin top-left and y down; that is why a growing angle turns clockwise here.

  A drag remembers where on the sprite you took hold, and keeps that point under the pointer.

  **Try:** grab it by a corner. Then click just outside a corner: the hit test follows the true outline.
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
