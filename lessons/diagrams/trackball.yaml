title: Two angles and a trackball
canvas: {size: [420, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-3.85, 3.85, -2.4, 2]}
state: {turn: [-25, 20], pose: "rotate(20, 1, 0, 0) * rotate(-25, 0, 1, 0)"}
derived: {moved: mouse - mouse_last}
on:
  drag:
    - when: length(moved) > 0
      set: {pose: "rotate(length(moved), moved.y, moved.x, 0) * pose"}
    - set: {turn: turn + moved}
textures: {card: {file: ../images/card.png, mipmaps: true}}
text_size: 18
objects:
  - repeat: 2
    geometry: cube
    texture: card
    lit: false
    position: [3.8 * index - 1.9, 0]
    transform: choose(index, rotate(turn.y, 1, 0, 0) * rotate(turn.x, 0, 1, 0), pose)
  - {text: two angles, position: [-1.9, -2.05]}
  - {text: trackball, position: [1.9, -2.05]}
controls:
  - {type: button, label: Start again, set: {turn: [0, 0], pose: scale(1)}}
checks:
  # Quarter turns right, down, left and up take z to x, x, z and then y.
  - name: a drag round a square brings back the angles, and not the trackball
    steps:
      - push: Start again
      - press: [100, 50]
      - move: [190, 50]
      - move: [190, 140]
      - move: [100, 140]
      - move: [100, 50]
      - expect: turn == vec2(0) and pose[2].y > 0.999
translations:
  zh: {title: 两个角度与轨迹球, words: {Start again: 重新开始, two angles: 两个角度, trackball: 轨迹球}}
