title: From a point to a path tracer
chapters:
  - title: First steps
    lessons: [reading-a-lesson, exercises/shrink-a-triangle, vectors, exercises/which-side, sine-and-cosine,
              exercises/turn-by-hand]

  - title: Points, lines and triangles
    lessons: [triangle, exercises/colour-a-triangle, rasterisation, interpolation, exercises/frame-a-triangle,
              point-sizes, round-points, exercises/cut-a-hole, place-points, line-loop, exercises/close-the-outline,
              fragment-shader, exercises/paint-a-chessboard, debugging-a-shader, exercises/bug-stray-spotlight,
              exercises/bug-missing-bands, exercises/bug-half-a-beam]

  - title: Moving things
    lessons: [spin, exercises/keep-turning, orbit, exercises/transform-order, transform-order]

  - title: Pictures
    lessons: [texture, exercises/texture-coordinates, filtering, mipmaps, exercises/make-a-mosaic, two-textures,
              exercises/choose-by-a-mask, bounce, bounce-by-hand,
              exercises/bounce-off-the-floor, drag-sprite, exercises/pixels-to-clip, drag-by-hand,
              exercises/keep-the-grip]

  - title: The third dimension
    lessons: [look-at, orthographic, exercises/aim-the-camera, perspective-division, exercises/shrink-with-distance,
              depth-test, polygon-offset, exercises/distance-from-depth, indexed-cube, exercises/paint-the-inside,
              rotate, rotate-by-hand, frustum, exercises/matrix-order]

  - title: Light
    lessons: [directional-light, exercises/diffuse-light, lit-rotate, point-light, exercises/fade-with-distance, phong,
              exercises/add-a-highlight, gamma, exercises/add-two-lamps]

  - title: Scenes
    lessons: [robot-arm, exercises/attach-the-forearm, solar-system, exercises/hang-the-cabin, two-programs,
              model-file, exercises/fit-the-model]

  - title: Picking
    lessons: [pick-object, pick-face, exercises/repair-picking, pick-many, exercises/spell-an-id]

  - title: Your own behaviour
    lessons: [hover, multi-select, exercises/switch-the-lamps, walk-by-hand, paint, exercises/draw-a-stroke,
              breakout, exercises/where-boxes-touch]

  - title: Effects
    lessons: [fog, exercises/add-fog, blending, antialiasing, exercises/smooth-an-edge, wave, skybox,
              exercises/mirror-the-sky]

  - title: More than one pass
    lessons: [render-to-texture, blur, exercises/grey-the-picture, shadow-map, exercises/find-the-shadow, split-view,
              life, exercises/rules-of-life]

  - title: Geometry from formulas
    lessons: [bezier, exercises/bend-a-curve, particles, instancing, exercises/ring-of-copies]

  - title: The stencil buffer
    lessons: [mirror, exercises/through-the-window, stencil-outline, exercises/outline-a-ring]

  - title: Surfaces
    lessons: [textured-gltf, normal-map, exercises/unpack-a-normal, brdf, microfacets,
              exercises/halfway-between, fresnel, metalness, exercises/shine-at-the-rim, pbr]

  - title: Shadows and light in passes
    lessons: [depth-shadows, cube-shadows, exercises/soften-a-shadow, deferred, ambient-occlusion,
              exercises/sow-a-kernel, bloom, exercises/tame-the-light]

  - title: Without triangles
    lessons: [ray-marching, exercises/distance-to-a-ring, volume, exercises/through-the-smoke]

  - title: Animation
    lessons: [keyframes, exercises/ease-between-keys, quaternions, exercises/follow-the-arc, skinning,
              exercises/bend-a-strip, morph-targets, blending-clips]

  - title: Simulation
    lessons: [spring, rope, exercises/hang-a-weight, cloth, transform-feedback, exercises/bounce-off-a-slope]

  - title: Ray tracing
    lessons: [ray-and-sphere, exercises/hit-a-slope, whitted, exercises/bend-a-ray, ray-traced-mesh, monte-carlo,
              exercises/weigh-the-samples, path-tracer, exercises/keep-the-mean]

  - title: Real-time light
    lessons: [soft-shadows, exercises/widen-a-penumbra, screen-reflections, irradiance, exercises/weigh-the-sky,
              split-sum]

translations:
  zh:
    title: 从一个点到路径追踪
    words:
      First steps: 第一步
      Points, lines and triangles: 点、线和三角形
      Moving things: 让物体动起来
      Pictures: 纹理与图像
      The third dimension: 进入三维
      Light: 光照
      Scenes: 场景
      Picking: 拾取
      Your own behaviour: 编写自己的交互
      Effects: 常用效果
      More than one pass: 多遍渲染
      Geometry from formulas: 用公式生成几何体
      The stencil buffer: 模板缓冲区
      Surfaces: 表面与材质
      Shadows and light in passes: 多遍渲染中的光与影
      Without triangles: 三角形之外
      Animation: 动画
      Simulation: 物理模拟
      Ray tracing: 光线追踪
      Real-time light: 实时光照
