title: What a camera sees
article: texts/frustum.md
canvas: {size: [800, 400], background: "#212745"}
camera: {eye: [9, 5, 3]}
interaction: drag-orbit
state: {fov: 40, near: 1, far: 6}
objects:
  - {name: box, geometry: {shape: cube, size: 1}, color: tomato, interaction: drag-move, shaders: {fragment: daylight.frag}}
  - geometry: {shape: cube, edges: true}
    transform: inverse(inside.projection * inside.view)
    color: gold
    draw: {line_width: 2}
passes:
  - {viewport: [0, 0, 0.5, 1]}
  - {viewport: [0.5, 0, 0.5, 1], name: inside, objects: [box], background: "#b8def5", camera: {eye: [0, 1, 4], fov: fov, near: near, far: far}}
controls:
  - {type: slider, label: Field of view, bind: fov, min: 10, max: 100}
  - {type: slider, label: Near plane, bind: near, min: 0.1, max: 3.9}
  - {type: slider, label: Far plane, bind: far, min: 4, max: 10}
checks:
  - name: the camera sees the box's front, unless the far plane is nearer
    steps:
      - expect: {pixel: [600, 220], color: "tomato * (vec3(0.44, 0.445, 0.52) + vec3(0.62, 0.56, 0.46) * 0.39)"}
      - set: {far: 3}
      - expect: {pixel: [600, 220], color: "#b8def5"}
  - name: a drag in the right view moves the box along that camera's x, and leaves the orbit alone
    steps:
      - drag: {from: [600, 220], to: [700, 220]}
      - expect: box.offset.x > 0.6 and length(box.offset.yz) < 0.001 and azimuth == 0
translations:
  zh:
    title: 相机看到了什么
    article: texts/frustum.zh.md
    words:
      Field of view: 视场角
      Near plane: 近平面
      Far plane: 远平面
