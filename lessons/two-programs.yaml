title: Two programs in one scene
article: texts/two-programs.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [0, 0, 15]}
textures: {card: images/card.png}
uniforms: {u_to_light: [light_x, 0, 1]}
state: {light_x: 0}
derived: {turn: "rotate(20, 1, 0, 0) * rotate(30 * time, 0, 1, 0)"}
objects:
  - geometry: cube
    transform: translate(-2, 0, 0) * turn
    shaders: {vertex: directional.vert, fragment: colored.frag}
    uniforms: {u_mvp: mvp, u_normal_matrix: normal_matrix, u_color: cyan, u_ambient: black}
  - geometry: cube
    transform: translate(2, 0, 0) * turn
    shaders: {fragment: lit-textured.frag}
    uniforms: {u_image: card}
controls:
  - {type: slider, label: Light x, bind: light_x, min: -3, max: 3}
checks:
  - name: the left cube is plain cyan, dimmed by its tilt and then by its turn
    steps:
      - expect: {pixel: [95, 215], color: cyan * cos(radians(20))}
      - wait: 1
      - expect: {pixel: [120, 215], color: cyan * cos(radians(20)) * cos(radians(30))}
translations:
  zh:
    title: 一个场景，两个程序
    article: texts/two-programs.zh.md
    words:
      Light x: 光照方向的 x
