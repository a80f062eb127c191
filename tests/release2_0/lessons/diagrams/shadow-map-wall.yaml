# A wall that stands on the floor, so that one sees where its shadow should begin and end.
title: A wall and its shadow
canvas: {size: [440, 240], background: [0.16, 0.19, 0.26]}
camera: {fov: 30, near: 1, eye: [3, 5, 7], target: [0, 0, 0.3]}
textures: {depths: {size: [1024, 1024], filter: nearest}}
state: {bias: 0.008, angle: 60}
derived: {lamp: [-1, 4, -4.5]}
lit: false
objects:
  - {geometry: {shape: cube, size: [7, 0.02, 5]}, position: [0, -0.01, 0.5], color: [0.95, 0.92, 0.85]}
  - {geometry: {shape: cube, size: [1.8, 1.3, 0.06]}, position: [0, 0.65, -0.5], color: orange}
passes:
  - {name: light, target: depths, background: white, camera: {fov: angle, near: 3, far: 14, eye: lamp}, shaders: {fragment: depth.frag}}
  - shaders: {fragment: shadow.frag}
    uniforms: {u_light_camera: light.projection * light.view, u_shadow_map: depths, u_bias: bias}
controls:
  - {type: slider, label: Bias, bind: bias, min: 0, max: 0.2}
  - {type: slider, label: The lamp's field of view, bind: angle, min: 10, max: 90, step: 1}
translations:
  zh: {title: 一堵墙和它的阴影, words: {Bias: 偏移量, The lamp's field of view: 灯的视场角}}
