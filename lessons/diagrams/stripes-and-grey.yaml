# The stripes follow the screen's own pixels, so that none is part black and part white.
title: Which grey is half of white?
canvas: {size: [320, 160], antialias: false}
geometry: quad
state: {grey: 0.5}
uniforms: {u_grey: grey}
shaders:
  fragment: |
    precision highp float;
    uniform float u_grey;
    varying vec3 v_position;
    void main() {
      bool is_square = abs(v_position.x) < 0.25 && abs(v_position.y) < 0.5;
      gl_FragColor = vec4(vec3(is_square ? u_grey : step(2.0, mod(gl_FragCoord.y, 4.0))), 1.0);
    }
controls:
  - {type: slider, label: Grey, bind: grey, min: 0.3, max: 0.9, step: 0.01}
translations:
  zh: {title: 哪种灰是白色的一半？, words: {Grey: 灰度值}}
