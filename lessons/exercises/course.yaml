title: Exercises
chapters:
- title: First steps
  lessons: [shrink-a-triangle, which-side, turn-by-hand]
- title: Points, lines and triangles
  lessons: [colour-a-triangle, frame-a-triangle, cut-a-hole, close-the-outline, paint-a-chessboard, bug-stray-spotlight,
    bug-missing-bands, bug-half-a-beam]
- title: Moving things
  lessons: [keep-turning, transform-order]
- title: Pictures
  lessons: [texture-coordinates, make-a-mosaic, choose-by-a-mask, bounce-off-the-floor, pixels-to-clip, keep-the-grip]
- title: The third dimension
  lessons: [aim-the-camera, shrink-with-distance, distance-from-depth, paint-the-inside, matrix-order]
- title: Light
  lessons: [diffuse-light, fade-with-distance, add-a-highlight, add-two-lamps]
- title: Scenes
  lessons: [attach-the-forearm, hang-the-cabin, fit-the-model]
- title: Picking
  lessons: [repair-picking, spell-an-id]
- title: Your own behaviour
  lessons: [switch-the-lamps, draw-a-stroke, where-boxes-touch]
- title: Effects
  lessons: [add-fog, smooth-an-edge, mirror-the-sky]
- title: More than one pass
  lessons: [grey-the-picture, find-the-shadow, rules-of-life]
- title: Geometry from formulas
  lessons: [bend-a-curve, ring-of-copies]
- title: The stencil buffer
  lessons: [through-the-window, outline-a-ring]
- title: Surfaces
  lessons: [unpack-a-normal, halfway-between, shine-at-the-rim]
- title: Shadows and light in passes
  lessons: [soften-a-shadow, sow-a-kernel, tame-the-light]
- title: Without triangles
  lessons: [distance-to-a-ring, through-the-smoke]
- title: Animation
  lessons: [ease-between-keys, follow-the-arc, bend-a-strip]
- title: Simulation
  lessons: [hang-a-weight, bounce-off-a-slope]
- title: Ray tracing
  lessons: [hit-a-slope, bend-a-ray, weigh-the-samples, keep-the-mean]
- title: Real-time light
  lessons: [widen-a-penumbra, weigh-the-sky]
translations:
  zh:
    title: 练习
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
