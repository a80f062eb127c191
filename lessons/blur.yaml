title: Blurring the whole picture
article: texts/blur.md
canvas: {size: [640, 400], background: "#14161c"}
camera: {eye: [0, 2.2, 6]}
textures: {sharp: {size: canvas}, smeared: {size: canvas}}
state: {radius: 14}
objects:
  - name: ring
    interaction: {mode: spin, axis: y, speed: 20}
    objects:
      - repeat: 7
        geometry: {shape: cube, size: 1}
        transform: rotate(index * 360 / 7, 0, 1, 0) * translate(0, 0, 2.2) * rotate(40, 1, 0, 1)
        color: 0.65 + 0.35 * cos(index * 0.9 + vec3(0, 2, 4))
  - {name: sheet, geometry: quad, shaders: {fragment: blur.frag}}
passes:
  - {target: sharp, objects: [ring]}
  - {target: smeared, objects: [sheet], camera: none, uniforms: {u_image: sharp, u_reach: [radius / resolution.x, 0]}}
  - {objects: [sheet], camera: none, uniforms: {u_image: smeared, u_reach: [0, radius / resolution.y]}}
controls:
  - {type: slider, label: Radius in pixels, bind: radius, min: 0, max: 30}
checks:
  - name: colour spreads past the nearest cube's edge
    steps:
      - expect: {pixel: [320, 371], color: [0.15, 0.11, 0.12]}
      - set: {radius: 0}
      - expect: {pixel: [320, 371], color: "#14161c"}
translations:
  zh:
    title: 模糊整个画面
    article: texts/blur.zh.md
    words:
      Radius in pixels: 半径（像素）
