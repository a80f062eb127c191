# One point of the floor, as the camera sees it on the left, and in the lamp's map of depths on the right.
title: A point in the shadow map
canvas: {size: [440, 220], background: [0.16, 0.19, 0.26]}
textures: {depths: {size: [512, 512], filter: nearest}}
state: {x: 2}
derived:
  lamp: [0, 7, 2]
  light_camera: perspective(70, 1, 1, 100) * look_at(lamp, vec3(0), vec3(0, 1, 0))
  point: [x, 0, 0]
  clip: light_camera * vec4(point, 1)
  ndc: clip.xyz / clip.w
  seen: ndc * 0.5 + 0.5
  # The plate is half way up, so the ray from the lamp meets its plane half way along.
  crossing: mix(lamp, point, 0.5)
  first: light_camera * vec4(crossing if abs(crossing.x) < 0.7 else point, 1)
  stored: first.z / first.w * 0.5 + 0.5
objects:
  - name: scene
    lit: false
    objects:
      - {geometry: {shape: cube, size: [7, 0.02, 6]}, position: [0, -0.01, 0], color: [0.95, 0.92, 0.85]}
      - {geometry: {shape: cube, size: [1.4, 0.02, 1.4]}, position: [0, 3.49, 1], color: orange}
  - {name: marker, geometry: {shape: sphere, size: 0.45}, position: point, color: crimson, lit: false}
  - name: ray
    lit: false
    color: gold
    objects:
      - {geometry: {shape: sphere, size: 0.5}, position: lamp}
      - {geometry: {primitive: lines, attributes: {position: [lamp, point]}}, draw: {line_width: 1.5}}
passes:
  - {target: depths, objects: [scene], background: white, camera: &lamp {fov: 70, near: 1, eye: lamp}, shaders: {fragment: depth.frag}}
  - objects: [scene]
    viewport: &left [0, 0, 0.5, 1]
    camera: &eye {fov: 38, near: 1, eye: [0, 7, 14], target: [0, 3, 0]}
    shaders: {fragment: shadow.frag}
    uniforms: {u_light_camera: light_camera, u_shadow_map: depths, u_bias: 0.005}
  - {objects: [marker, ray], viewport: *left, camera: *eye, clear: false}
  - {objects: [scene], viewport: &right [0.5, 0, 0.5, 1], background: white, camera: *lamp, shaders: {fragment: depth.frag}}
  - {objects: [marker], viewport: *right, camera: *lamp, clear: {color: false}}
controls:
  - {type: slider, label: The point's x, bind: x, min: -3, max: 3}
translations:
  zh: {title: 阴影贴图中的一个点, words: {The point's x: 点的 x 坐标}}
