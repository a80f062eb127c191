title: A model from a file
article: texts/model-file.md
canvas: {size: [1000, 1000], background: [0.2, 0.2, 0.2]}
camera: {fov: 30, near: 1, far: 5000, eye: [0, 500, 200]}
geometry: {file: models/rocket.obj}
transform: rotate(turn, 1, 0, 0) * rotate(turn, 0, 1, 0) * rotate(turn, 0, 0, 1) * scale(5)
shaders: {vertex: model.vert, fragment: colored.frag}
uniforms: {u_mvp: mvp, u_normal_matrix: normal_matrix, u_to_light: [-0.35, light_y, 0.87]}
state: {turn: 0, speed: 30, light_y: 0.35}
update: {turn: turn + speed * dt}
controls:
  - {type: slider, label: Speed, bind: speed, min: 0, max: 120}
  - {type: slider, label: Light height, bind: light_y, min: -3, max: 3}
checks:
  - name: it tumbles 30 degrees a second
    steps:
      - wait: 1
      - expect: abs(turn - 30) < 0.001
      - expect: {pixel: [500, 500], color: [0.03, 0.03, 0.03]}
translations:
  zh:
    title: 从文件加载模型
    article: texts/model-file.zh.md
    words:
      Speed: 速度
      Light height: 光源高度
