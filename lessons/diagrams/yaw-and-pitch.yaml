title: Yaw and pitch
canvas: {size: [400, 320], background: "#212745"}
camera: {eye: [3, 4, 9], fov: 30, near: 1}
state: {yaw: -20, pitch: 15}
textures: {card: {file: ../images/card.png, mipmaps: true}}
draw: {line_width: 4}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-2.5, 0], [2.5, 0]]}}, color: tomato}
  - {text: pitch, position: [2.5, -0.35], color: tomato}
  - transform: rotate(pitch, 1, 0, 0)
    objects:
      - {geometry: {primitive: lines, attributes: {position: [[0, -2.2], [0, 2.2]]}}, color: turquoise}
      - {text: yaw, position: [0.45, 2.2], color: turquoise}
      - {geometry: cube, texture: card, lit: false, transform: "rotate(yaw, 0, 1, 0)"}
controls:
  - {type: slider, label: Yaw, bind: yaw, min: -180, max: 180, step: 5}
  - {type: slider, label: Pitch, bind: pitch, min: -180, max: 180, step: 5}
checks:
  # The point (0, 2, 0) is 9.52 in front of the eye and 1.84 above its line of sight, so on row 44.
  - name: the yaw leaves its own axis upright, and the pitch tips it
    steps:
      - set: {pitch: 0, yaw: 90}
      - expect: {pixel: [200, 44], color: turquoise}
      - set: {pitch: 90}
      - expect: {pixel: [200, 44], color: "#212745"}
translations:
  zh: {title: 偏航与俯仰, words: {Yaw: 偏航角, Pitch: 俯仰角, yaw: 偏航, pitch: 俯仰}}
