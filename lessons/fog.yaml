title: Fog
article: texts/fog.md
canvas: {size: [400, 400], background: mist}
camera: {fov: 30, near: 1, far: 1000, eye: [25, 65, 35], target: [0, 2, 0]}
geometry:
  shape: cube
  size: 20
  attributes:
    color: {per: face, values: [[0.4, 0.4, 1], [0.4, 1, 0.4], [1, 0.4, 0.4], [1, 1, 0.4], [1, 1, 1], [0.4, 1, 1]]}
shaders: {vertex: fog.vert, fragment: fog.frag}
uniforms: {u_mvp: mvp, u_model: model, u_eye: eye, u_fog_color: mist, u_fog_range: [55, end]}
state: {end: 80, mist: [0.137, 0.231, 0.423]}
controls:
  - {type: slider, label: Fog ends at, bind: end, min: 56, max: 150, step: 1, keys: [Down, Up]}
  - {type: color, label: Fog, bind: mist}
checks:
  - name: thick fog hides the cube, and none shows its colour
    steps:
      - key: Up
      - expect: end == 81
      - set: {end: 56}
      - expect: {pixel: [200, 160], color: mist}
      - set: {end: 10000}
      - expect: {pixel: [200, 160], color: [1, 0.4, 0.4]}
translations:
  zh:
    title: 雾
    article: texts/fog.zh.md
    words:
      Fog ends at: 雾的终点
      Fog: 雾的颜色
