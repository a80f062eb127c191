title: Exercises
chapters:
  - title: First steps
    lessons: [shrink-a-triangle, which-side, turn-by-hand]
  - title: Points, lines and triangles
    lessons: [colour-a-triangle, close-the-outline, cut-a-hole]
  - title: Moving things
    lessons: [keep-turning, transform-order]
  - title: Pictures
    lessons: [texture-coordinates, bounce-off-the-floor, pixels-to-clip, keep-the-grip]
  - title: The third dimension
    lessons: [matrix-order]
  - title: Light
    lessons: [diffuse-light, add-a-highlight]
  - title: Scenes
    lessons: [attach-the-forearm]
  - title: Picking
    lessons: [repair-picking]
  - title: Your own behaviour
    lessons: [switch-the-lamps]
  - title: Effects
    lessons: [add-fog]
  - title: More than one pass
    lessons: [grey-the-picture]
  - title: Geometry from formulas
    lessons: [ring-of-copies]
  - title: The stencil buffer
    lessons: [through-the-window]
  - title: Surfaces
    lessons: [unpack-a-normal]
  - title: Shadows and light in passes
    lessons: [tame-the-light]
  - title: Without triangles
    lessons: [distance-to-a-ring]
translations:
  zh:
    title: 练习
    words:
      First steps: 第一步
      Points, lines and triangles: 点、线和三角形
      Moving things: 让物体动起来
      Pictures: 图片
      The third dimension: 第三个维度
      Light: 光照
      Scenes: 场景
      Picking: 拾取
      Your own behaviour: 自己写交互
      Effects: 效果
      More than one pass: 多遍绘制
      Geometry from formulas: 用公式生成几何体
      The stencil buffer: 模板缓冲区
      Surfaces: 表面
      Shadows and light in passes: 多遍的阴影与光照
      Without triangles: 不用三角形
