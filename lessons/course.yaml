title: From a point to physically based shading
chapters:
  - title: Points, lines and triangles
    lessons: [triangle, point-sizes, round-points, place-points, line-loop, fragment-shader]
  - title: Moving things
    lessons: [spin, orbit, transform-order]
  - title: Pictures
    lessons: [texture, two-textures, bounce, drag-sprite]
  - title: The third dimension
    lessons: [look-at, orthographic, depth-test, polygon-offset, indexed-cube, rotate, frustum]
  - title: Light
    lessons: [directional-light, lit-rotate, point-light, phong]
  - title: Scenes
    lessons: [robot-arm, solar-system, two-programs, model-file]
  - title: Picking
    lessons: [pick-object, pick-face, pick-many]
  - title: Your own behaviour
    lessons: [hover, multi-select, walk-by-hand, paint, breakout]
  - title: Effects
    lessons: [fog, blending, wave, skybox]
  - title: More than one pass
    lessons: [render-to-texture, blur, shadow-map, split-view, life]
  - title: Geometry from formulas
    lessons: [bezier, particles, instancing]
  - title: The stencil buffer
    lessons: [mirror, stencil-outline]
  - title: Surfaces
    lessons: [textured-gltf, normal-map, pbr]
  - title: Shadows and light in passes
    lessons: [depth-shadows, cube-shadows, deferred, ambient-occlusion, bloom]
  - title: Without triangles
    lessons: [ray-marching, volume]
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
