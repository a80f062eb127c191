title: Shadows
article: texts/shadow-map.md
canvas: {size: [400, 400]}
camera: {near: 1, eye: [0, 7, 9]}
textures: {depths: {size: [2048, 2048]}}
state: {light_x: 0, bias: 0.005}
derived:
  lamp: [light_x, 7, 2]
  light_camera: perspective(70, 1, 1, 100) * look_at(lamp, vec3(0), vec3(0, 1, 0))
objects:
  - geometry: {attributes: {position: [[-0.8, 3.5, 0], [0.8, 3.5, 0], [0, 3.5, 1.8]],
                            color: [[1, 0.5, 0], [1, 0.5, 0], [1, 0, 0]]}}
    interaction: {mode: spin, axis: y, speed: 40}
  - geometry: {shape: quad, size: [6, 5]}
    transform: rotate(-45, 0, 1, 1) * translate(0, -1.7, 0) * rotate(-90, 1, 0, 0)
passes:
  - {target: depths, camera: {fov: 70, near: 1, eye: lamp}, shaders: {fragment: depth.frag}}
  - shaders: {fragment: shadow.frag}
    uniforms: {u_light_camera: light_camera, u_shadow_map: depths, u_bias: bias}
controls:
  - {type: slider, label: Light x, bind: light_x, min: -3, max: 3}
  - {type: slider, label: Bias, bind: bias, min: 0, max: 0.02, step: 0.001}
checks:
  - name: the shadow moves away from the light
    steps:
      - expect: {pixel: [175, 240], color: [0.7, 0.7, 0.7]}
      - set: {light_x: 3}
      - expect: {pixel: [175, 240], color: white}
translations:
  zh:
    title: 阴影
    article: texts/shadow-map.zh.md
    words:
      Light x: 光的 x
      Bias: 偏移量
