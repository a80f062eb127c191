title: A bouncing picture
article: texts/bounce.md
canvas: {size: [640, 480]}
camera: pixels
geometry: {shape: quad, size: 150, center: [75, 75]}
shaders: {vertex: sprite.vert, fragment: textured.frag}
textures:
  ginger: {file: images/ginger-cat.png, mipmaps: true}
  grey: {file: images/grey-cat.png, mipmaps: true}
  penguin: {file: images/penguin.png, mipmaps: true}
uniforms: {u_offset: offset.xy, u_resolution: resolution, u_image: "choose(picture, ginger, grey, penguin)"}
state: {picture: 0, speed: 80}
interaction: {mode: bounce, speed: speed}
controls:
  - {type: choice, label: Picture, bind: picture, options: [Cat 1, Cat 2, Penguin]}
  - {type: slider, label: Speed, bind: speed, min: 0, max: 500, step: 10}
checks:
  - name: it moves 80 pixels a second, and comes back from the right wall
    steps:
      - wait: 2
      - expect: distance(offset.xy, vec2(138.564, 80)) < 0.01
      - set: {speed: 160}
      - wait: 3
      - expect: distance(offset.xy, vec2(425.744, 320)) < 0.01
translations:
  zh:
    title: 弹跳的图片
    article: texts/bounce.zh.md
    words:
      Picture: 图片
      Cat 1: 猫 1
      Cat 2: 猫 2
      Penguin: 企鹅
      Speed: 速度
