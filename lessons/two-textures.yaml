title: Two textures at once
description: |
  A shader can read several pictures. Multiplying two colours works channel by channel: white changes
  nothing, and black gives black. So one picture can serve as a **mask** for another.

  **Try:** fade the mask out. In a copy, add the two pictures instead of multiplying them.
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
