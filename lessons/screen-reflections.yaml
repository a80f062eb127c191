title: Screen-space reflections
article: texts/screen-reflections.md
canvas: {size: [400, 300]}
camera: {fov: 35, near: 1, far: 40, eye: [0, 1.6, 6], target: [0, 0.3 - dip, 0]}
interaction: drag-orbit
textures:
  colors: {size: canvas, format: rgba16f, filter: nearest}
  normals: {size: canvas, format: rgba16f, filter: nearest}
  positions: {size: canvas, format: rgba32f, filter: nearest}
state: {steps: 40, halvings: 5, thickness: 0.3, fades: true, dip: 0}
objects:
  # The fourth number of each colour is the surface's F0, which is 0 for one that mirrors nothing.
  - name: scene
    shaders: {fragment: g-buffer.frag}
    objects:
      - {geometry: {shape: cube, size: [9, 0.2, 9]}, position: [0, -0.1, 0], color: [0.02, 0.02, 0.04, 0.5]}
      - {geometry: {shape: cube, size: [0.9, 1.4, 0.9]}, position: [-1.2, 0.7, 0], color: [0.9, 0.12, 0.08, 0]}
      - {geometry: {shape: sphere, size: 1}, position: [0.1, 0.5, -0.6], color: [1, 0.65, 0.08, 0]}
      - {geometry: {shape: torus, size: 1.3}, position: [1.35, 0.65, 0.4], transform: "rotate(90, 1, 0, 0)", color: [0.03, 0.7, 0.5, 0]}
  - name: picture
    geometry: quad
    shaders: {fragment: reflections.frag}
    uniforms:
      u_colors: colors
      u_normals: normals
      u_positions: positions
      u_camera: first.projection * first.view
      u_eye: first.eye
      u_steps: steps
      u_halvings: halvings
      u_thickness: thickness
      u_fades: fades
passes:
  - {name: first, target: [colors, normals, positions], objects: [scene], background: [0, 0, 0, 0], picks: true}
  - {objects: [picture], camera: none}
controls:
  - {type: slider, label: Steps, bind: steps, min: 4, max: 80, step: 1}
  - {type: slider, label: Halvings, bind: halvings, min: 0, max: 6, step: 1}
  - {type: slider, label: Thickness, bind: thickness, min: 0.02, max: 3}
  - {type: slider, label: Look down, bind: dip, min: 0, max: 1.6}
  - {type: toggle, label: Fade out, bind: fades}
checks:
  # The pixel shows the mirror image of (-1.2, 0.5, 0.45). There n.v is 0.347, so Schlick's formula gives 0.56.
  - name: the floor mirrors the front of the red block
    steps:
      - expect: {pixel: [103, 221], color: "mix(0.838 * vec3(0.02, 0.02, 0.04), 0.82 * vec3(0.9, 0.12, 0.08), 0.56) ** (1 / 2.2)"}
translations:
  zh:
    title: 屏幕空间反射
    article: texts/screen-reflections.zh.md
    words: {Steps: 步数, Halvings: 二分次数, Thickness: 厚度, Look down: 向下看, Fade out: 淡出}
