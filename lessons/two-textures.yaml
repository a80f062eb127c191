title: Two textures at once
article: texts/two-textures.md
canvas: {size: [400, 400]}
geometry: {shape: quad, size: 1}
shaders: {fragment: two-textures.frag}
textures: {card: images/card.png, disc: images/disc.png}
uniforms: {u_image: card, u_mask: disc, u_strength: strength}
state: {strength: 1}
controls:
  - {type: slider, label: Mask, bind: strength, min: 0, max: 1}
checks:
  - name: the mask darkens the corners
    steps:
      - expect: {pixel: [110, 110], color: [0, 0, 0]}
      - set: {strength: 0}
      - expect: {pixel: [110, 110], color: [0.95, 0.72, 0.75]}
translations:
  zh:
    title: 同时用两张纹理
    article: texts/two-textures.zh.md
    words:
      Mask: 遮罩
