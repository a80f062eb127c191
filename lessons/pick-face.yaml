title: Picking a face
article: texts/pick-face.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [7, 0, 0]}
geometry:
  shape: cube
  attributes:
    color: {per: face, values: [[0.32, 0.18, 0.56], [0.5, 0.41, 0.69], [0.78, 0.69, 0.84],
                                [0, 0.32, 0.61], [0.27, 0.58, 0.82], [0.73, 0.82, 0.93]]}
shaders: {vertex: pick-face.vert, fragment: colored.frag}
uniforms: {u_mvp: mvp, u_picked_face: face if face else -1}
interaction:
  - {mode: spin, speed: 20, axis: [1, 1, 1]}
  - {mode: pick-face, uniforms: {u_picked_face: 0}, read: round(pixel.a * 255)}
controls:
  - {type: readout, label: Face, text: "{face}"}
checks:
  - name: the clicked face turns white until a miss
    steps:
      - click: [200, 200]
      - expect: face == 2
      - expect: {pixel: [200, 200], color: white}
      - wait: 2
      - click: [105, 225]
      - expect: face == 1
      - click: [15, 15]
      - expect: face == 0
translations:
  zh:
    title: 拾取一个面
    article: texts/pick-face.zh.md
    words:
      Face: 面
