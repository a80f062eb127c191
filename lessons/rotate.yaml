title: Drag to rotate
article: texts/rotate.md
canvas: {size: [400, 400]}
camera: {eye: [3, 7, 7], fov: 30, near: 1}
geometry: cube
shaders: {vertex: textured.vert, fragment: textured.frag}
textures: {card: images/card.png}
uniforms: {u_mvp: mvp, u_image: card}
interaction: drag-rotate
controls:
  - {type: readout, text: "pitch {pitch:.0f}°, yaw {yaw:.0f}°"}
checks:
  - name: dragging right and up turns it a quarter of a degree for each pixel
    steps:
      - drag: {from: [100, 300], to: [220, 100]}
      - expect: abs(yaw - 30) < 0.01 and abs(pitch + 50) < 0.01
      - expect: {pixel: [170, 240], color: [0.36, 0.82, 0.19]}
translations:
  zh:
    title: 拖动旋转
    article: texts/rotate.zh.md
    words:
      pitch {pitch:.0f}°, yaw {yaw:.0f}°: 俯仰 {pitch:.0f}°，偏航 {yaw:.0f}°
