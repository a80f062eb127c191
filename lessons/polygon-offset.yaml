title: Z-fighting
description: |
  These two triangles lie in exactly the same plane. Rounding decides, pixel by pixel, which counts as
  nearer, and they flicker through each other: **z-fighting**. A **polygon offset** pushes one
  triangle's depth back a little without moving it on screen.

  **Try:** switch the offset off, and drag to turn the camera.
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [3.06, 2.5, 10], target: [0, 0, -2]}
interaction: drag-orbit
state: {pushed: true}
objects:
  - geometry: {shape: triangle, size: 5, center: [0, 0, -5],
               attributes: {color: [[0.4, 1, 0.4], [0.4, 1, 0.4], [1, 0.4, 0.4]]}}
  - geometry: {shape: triangle, size: 6, center: [0, 0, -5],
               attributes: {color: [[1, 0.4, 0.4], [1, 1, 0.4], [1, 1, 0.4]]}}
    draw: {polygon_offset: [pushed, pushed]}
controls:
  - {type: toggle, label: Polygon offset, bind: pushed}
checks:
  - name: the green triangle is in front
    steps:
      - expect: {pixel: [235, 110], color: [0.47, 0.93, 0.4]}
      - expect: {pixel: [170, 260], color: [0.5, 0.9, 0.4]}
