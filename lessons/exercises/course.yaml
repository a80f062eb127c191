title: Exercises
chapters:
  - title: Shapes and colours
    lessons: [colour-a-triangle, close-the-outline, cut-a-hole]
  - title: Transforms and textures
    lessons: [keep-turning, transform-order, texture-coordinates, matrix-order]
  - title: Light, fog and picking
    lessons: [diffuse-light, add-fog, repair-picking]
