# Open this file with lesson-run, and leave the window open: every save shows at once.
title: My lesson
description: |
  Say here, in **Markdown**, what the picture teaches and what to try.

canvas: {size: [480, 480], background: "#14161c"}
camera: {eye: [0, 2, 5]}

# Variables. Controls and the mouse write them; everything that is drawn can read them.
state:
  speed: 30
  tint: coral

# Also: triangle, quad, grid, cube, sphere, cylinder, cone, {file: model.obj}, or your own vertices.
geometry: torus

# WebGL shaders, written here or in files. The vertex shader is left out, so it is the default one.
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_tint;
    varying vec3 v_normal;

    void main() {
      float light = 0.6 + 0.4 * normalize(v_normal).y;
      gl_FragColor = vec4(u_tint * light, 1.0);
    }

# Each value is an expression, such as: tint * abs(sin(time))
uniforms:
  u_tint: tint

interaction:
  - drag-rotate
  - {mode: spin, axis: x, speed: speed}

controls:
  - {type: slider, label: Speed, bind: speed, min: 0, max: 180}
  - {type: color, label: Colour, bind: tint}

# `lesson-run --validate` runs these with no display.
checks:
  - name: it turns 30 degrees a second
    steps:
      - wait: 1
      - expect: abs(angle - 30) < 0.01
