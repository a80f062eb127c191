title: A point light
article: texts/point-light.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [6, 6, 14]}
geometry: {shape: cube, size: 4}
shaders: {fragment: point-light.frag}
uniforms: {u_lamp: [lamp_x, lamp_y, lamp_z], u_color: red}
state: {lamp_x: 2.3, lamp_y: 4, lamp_z: 3.5}
controls:
  - {type: slider, label: Lamp x, bind: lamp_x, min: -6, max: 6}
  - {type: slider, label: Lamp y, bind: lamp_y, min: -6, max: 6}
  - {type: slider, label: Lamp z, bind: lamp_z, min: -6, max: 6}
checks:
  - name: a lamp above the top face lights it and not the front
    steps:
      - set: {lamp_x: 0, lamp_z: 0}
      - expect: {pixel: [200, 110], color: red}
      - expect: {pixel: [160, 230], color: [0.2, 0, 0]}
translations:
  zh:
    title: 点光源
    article: texts/point-light.zh.md
    words:
      Lamp x: 灯的 x
      Lamp y: 灯的 y
      Lamp z: 灯的 z
