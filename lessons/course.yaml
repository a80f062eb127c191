title: From a point to a shadow map
chapters:
  - title: Points, lines and triangles
    lessons: [triangle, point-sizes, round-points, place-points, line-loop, fragment-shader]
  - title: Moving things
    lessons: [spin, orbit]
  - title: Pictures
    lessons: [texture, two-textures, bounce, drag-sprite]
  - title: The third dimension
    lessons: [look-at, orthographic, depth-test, polygon-offset, indexed-cube, rotate]
  - title: Light
    lessons: [directional-light, lit-rotate, point-light, phong]
  - title: Scenes
    lessons: [robot-arm, solar-system, two-programs, model-file]
  - title: Picking
    lessons: [pick-object, pick-face, pick-many]
  - title: Your own behaviour
    lessons: [hover, multi-select, walk-by-hand]
  - title: Effects
    lessons: [fog, blending, wave, skybox]
  - title: More than one pass
    lessons: [render-to-texture, blur, shadow-map]
  - title: Exercises
    lessons:
      - exercises/colour-a-triangle
      - exercises/close-the-outline
      - exercises/cut-a-hole
      - exercises/keep-turning
      - exercises/transform-order
      - exercises/texture-coordinates
      - exercises/matrix-order
      - exercises/diffuse-light
      - exercises/add-fog
      - exercises/repair-picking
