# Three enlarged points that overlap. Their corners are painted black, or discarded.
title: Painted corners, or none
canvas: {size: [400, 200]}
camera: pixels
state: {discards: false}
draw: {depth_test: false}
objects:
  - repeat: 3
    geometry: {shape: quad, size: 120}
    position: [120 + 80 * index, 70 + 30 * index]
    color: choose(index, tomato, gold, turquoise)
    uniforms: {u_discards: discards}
    shaders:
      fragment: |
        precision mediump float;
        uniform bool u_discards;
        varying vec2 v_uv;
        varying vec4 v_color;
        void main() {
          bool outside = distance(v_uv, vec2(0.5)) >= 0.5;
          if (outside && u_discards) discard;
          gl_FragColor = outside ? vec4(0.0, 0.0, 0.0, 1.0) : v_color;
        }
controls:
  - {type: toggle, label: Discard the corners, bind: discards}
translations:
  zh: {title: 把角涂黑，还是丢弃, words: {Discard the corners: 丢弃四个角}}
