title: A robot arm
article: texts/robot-arm.md
canvas: {size: [400, 400]}
camera: {fov: 50, near: 1, eye: [20, 10, 30]}
shaders: {vertex: directional.vert, fragment: colored.frag}
uniforms: {u_mvp: mvp, u_normal_matrix: normal_matrix, u_to_light: [0, 0.5, 0.7],
           u_color: [1, 0.4, 0], u_ambient: [0.1, 0.1, 0.1]}
state: {shoulder: 90, elbow: 45, wrist: 0, grip: 0}
geometry: {shape: cube, size: [10, 2, 10], center: [0, 1, 0]}
position: [0, -12, 0]
objects:
  - geometry: {shape: cube, size: [3, 10, 3], center: [0, 5, 0]}
    transform: translate(0, 2, 0) * rotate(shoulder, 0, 1, 0)
    objects:
      - geometry: {shape: cube, size: [4, 10, 4], center: [0, 5, 0]}
        transform: translate(0, 10, 0) * rotate(elbow, 0, 0, 1)
        objects:
          - name: palm
            geometry: {shape: cube, size: [2, 2, 6], center: [0, 1, 0]}
            transform: translate(0, 10, 0) * rotate(wrist, 0, 1, 0)
            objects:
              - repeat: 2
                geometry: {shape: cube, size: [1, 2, 1], center: [0, 1, 0]}
                transform: translate(0, 2, 2 - 4 * index) * rotate(grip * (1 - 2 * index), 1, 0, 0)
controls:
  - {type: slider, label: Shoulder, bind: shoulder, min: -360, max: 360, step: 3, keys: [Left, Right]}
  - {type: slider, label: Elbow, bind: elbow, min: -135, max: 135, step: 3, keys: [Up, Down]}
  - {type: slider, label: Wrist, bind: wrist, min: -360, max: 360, step: 3, keys: [x, z]}
  - {type: slider, label: Grip, bind: grip, min: -60, max: 60, step: 3, keys: [c, v]}
checks:
  - name: the palm follows the shoulder and the elbow
    steps:
      - set: {shoulder: 0, elbow: 87}
      - key: Down
      - expect: distance(palm.model[3].xyz, vec3(-10, 0, 0)) < 0.001
      - set: {shoulder: 90}
      - expect: distance(palm.model[3].xyz, vec3(0, 0, 10)) < 0.001
translations:
  zh:
    title: 机械臂
    article: texts/robot-arm.zh.md
    words:
      Shoulder: 肩
      Elbow: 肘
      Wrist: 腕
      Grip: 手指
