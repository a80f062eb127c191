title: The six vertices of a sprite
canvas: {size: [400, 320], background: "#212745"}
camera: pixels
state: {gap: 22}
text_size: 18
objects:
  - position: [200 + gap, 160 - gap]
    texture: card
    geometry: {attributes: {position: [[-90, -90], [90, -90], [90, 90]], uv: [[0, 0], [1, 0], [1, 1]]}}
    objects:
      - {text: "0: (0, 0)", position: [-80, -105], color: gold}
      - {text: "1: (1, 0)", position: [90, -105], color: gold}
      - {text: "2: (1, 1)", position: [130, 80], color: gold}
  - position: [200 - gap, 160 + gap]
    texture: card
    geometry: {attributes: {position: [[-90, -90], [90, 90], [-90, 90]], uv: [[0, 0], [1, 1], [0, 1]]}}
    objects:
      - {text: "3: (0, 0)", position: [-130, -80], color: turquoise}
      - {text: "4: (1, 1)", position: [80, 105], color: turquoise}
      - {text: "5: (0, 1)", position: [-90, 105], color: turquoise}
textures: {card: ../images/card.png}
controls:
  - {type: slider, label: Gap, bind: gap, min: 0, max: 30, step: 1}
checks:
  - name: the triangles leave the diagonal bare
    steps: [{expect: {pixel: [200, 160], color: "#212745"}}]
translations:
  zh: {title: 精灵的六个顶点, words: {Gap: 间隙}}
