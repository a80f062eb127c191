# Two triangles make a square, and their shared edge runs exactly through a row of pixels' centres.
title: Who gets the pixels on a shared edge?
canvas: {size: [300, 300], background: "#14161c"}
camera: {type: orthographic, bounds: [0, 10, 0, 10]}
state: {rule: 0}
draw: {depth_test: false, line_width: 2}
objects:
  - geometry: {shape: quad, size: 10, center: [5, 5]}
    uniforms: {u_rule: rule}
    shaders:
      fragment: |
        precision highp float;
        uniform int u_rule;
        varying vec3 v_position;
        void main() {
          vec2 p = floor(v_position.xy) + 0.5, within = abs(v_position.xy - p);
          vec3 color = vec3(0.1, 0.11, 0.16);
          if (max(abs(p.x - 5.0), abs(p.y - 5.0)) < 4.0) {
            if (p.y > p.x || p.y == p.x && u_rule == 0) color += vec3(0.1, 0.4, 0.75);
            if (p.y < p.x || p.y == p.x && u_rule != 1) color += vec3(0.8, 0.5, 0.0);
          }
          if (max(within.x, within.y) > 0.46) color *= 0.6;
          gl_FragColor = vec4(length(within) < 0.09 ? color + 0.35 : color, 1.0);
        }
  - {geometry: {primitive: line-strip, attributes: {position: [[1, 1], [9, 1], [9, 9], [1, 9], [1, 1], [9, 9]]}}, color: gray}
controls:
  - {type: choice, label: A tie goes to, bind: rule, options: [Both, Neither, The left edge]}
translations:
  zh: {title: 公共边上的像素归谁？, words: {A tie goes to: 压线的像素, Both: 两边都画, Neither: 两边都不画, The left edge: 归左边界}}
