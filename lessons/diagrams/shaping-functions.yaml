# A function of x as a graph, and below it as a brightness.
title: Functions to paint with
canvas: {size: [400, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-0.1, 1.05, -0.65, 1.15]}
state: {which: 0}
functions:
  f:
    of: [x]
    is: choose(which, step(0.5, x), smoothstep(0.3, 0.7, x), fract(4 * x), 0.5 + 0.5 * cos(2 * pi * 4 * x))
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {shape: quad, size: 1, center: [0.5, 0.5]}, color: "#2e365e"}
  - {geometry: {primitive: line-strip, count: 300, attributes: {position: "vec2(0.999 * t, f(0.999 * t))"}}, color: gold}
  - geometry:
      primitive: triangle-strip
      count: 600
      attributes: {position: "vec2(floor(index / 2) / 299, -0.25 - 0.3 * (index % 2))", color: "vec3(f(floor(index / 2) / 300))"}
  - {text: "0", position: [-0.04, -0.08]}
  - {text: "1", position: [-0.04, 1]}
  - {text: "1", position: [1, -0.11]}
  - {text: x, position: [0.5, -0.11]}
controls:
  - type: choice
    label: Function
    bind: which
    options: ["step(0.5, x)", "smoothstep(0.3, 0.7, x)", fract(4 x), 0.5 + 0.5 cos(2π · 4 x)]
translations:
  zh: {title: 用来作画的函数, words: {Function: 函数}}
