# On the left is the disc from above. On the right its points are lifted to the dome, and seen from the side.
title: A kernel from a sunflower
canvas: {size: [360, 190], background: "#212745"}
camera: {type: orthographic, bounds: [-1.15, 3.4, -1.2, 1.2]}
state: {turn: 137.5, count: 16, shortened: false}
draw: {depth_test: false}
objects:
  - {geometry: circle, color: "#3a4370"}
  - geometry: {primitive: line-loop, count: 40, attributes: {position: [2.25 + cos(pi * t), sin(pi * t) - 0.5]}}
    color: "#8f9ac8"
  - repeat: 64
    visible: index < count
    derived:
      share: min(0.95 * (index + 0.5) / count, 1)
      flat: sqrt(share) * vec2(cos(radians(turn * index)), sin(radians(turn * index)))
      reach: 0.1 + 0.9 * fract(0.618 * index + 0.5) if shortened else 1
      tip: vec2(2.25, -0.5) + reach * vec2(flat.x, sqrt(1 - share))
    color: mix(gold, turquoise, share)
    objects:
      - {geometry: {shape: circle, size: 0.11, segments: 12}, position: flat}
      - {geometry: {shape: circle, size: 0.08, segments: 12}, position: tip}
      - {geometry: {primitive: lines, attributes: {position: [[2.25, -0.5], tip]}}}
controls:
  - {type: slider, label: Turn (degrees), bind: turn, min: 90, max: 180, step: 0.5}
  - {type: slider, label: Samples, bind: count, min: 4, max: 64, step: 1}
  - {type: toggle, label: Vary the lengths, bind: shortened}
translations:
  zh: {title: 向日葵式的采样核, words: {Turn (degrees): 转角（度）, Samples: 采样数, Vary the lengths: 长短不一}}
