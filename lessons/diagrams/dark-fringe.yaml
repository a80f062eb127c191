# Each texel is solid or wholly clear, so the one texture serves both ways of blending.
title: A dark fringe
canvas: {size: [360, 180], background: "#dfeaf7"}
camera: {type: orthographic}
textures: {spot: {size: [6, 6], color: "vec4(1, 0.85, 0.2, 1) if distance(uv, vec2(0.5)) < 0.3 else vec4(0)"}}
texture: spot
objects:
  - {geometry: {shape: quad, size: 1.8}, position: [-1, 0.1], draw: {blend: alpha}}
  - {geometry: {shape: quad, size: 1.8}, position: [1, 0.1], draw: {blend: premultiplied}}
  - {text: "blend: alpha", position: [-1, -0.85], color: black}
  - {text: "blend: premultiplied", position: [1, -0.85], color: black}
translations:
  zh: {title: 黑边}
