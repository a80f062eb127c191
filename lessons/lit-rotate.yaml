title: Light on a turning object
article: texts/lit-rotate.md
canvas: {size: [600, 600], background: [0.1, 0.1, 0.1]}
geometry: cube
shaders: {vertex: directional.vert, fragment: colored.frag}
uniforms:
  u_mvp: mvp
  u_normal_matrix: mat3(normal_matrix) if turn_normals else mat3(1)
  u_to_light: -light
  u_color: white
  u_ambient: [0.2, 0.2, 0.2]
state: {light: [-0.5, -0.7, -1], turn_normals: true}
interaction: {mode: drag-rotate, sensitivity: degrees(0.01), start: [degrees(0.5), degrees(-0.5)]}
derived: {front: "(rotate(pitch, 1, 0, 0) * rotate(yaw, 0, 1, 0))[2].xyz"}  # The front face's normal, in the world.
controls:
  - {type: toggle, label: Use the normal matrix, bind: turn_normals}
  - {type: button, label: Flip the light, set: {light: -light}}
checks:
  - name: a face that looks at the camera is lit from the front only
    steps:
      - drag: {from: [100, 100], to: [150, 50]}
      - expect: abs(pitch) < 0.01 and abs(yaw) < 0.01
      - expect: {pixel: [300, 300], color: [0.958, 0.958, 0.958]}
      - push: Flip the light
      - expect: {pixel: [300, 300], color: [0.2, 0.2, 0.2]}
translations:
  zh:
    title: 旋转物体的光照
    article: texts/lit-rotate.zh.md
    words:
      Use the normal matrix: 使用法线矩阵
      Flip the light: 反转光的方向
