# A line lights one pixel in each column, or in each row if it is steep.
title: A line on the grid
canvas: {size: [300, 300], background: "#14161c"}
camera: {type: orthographic, bounds: [0, 15, 0, 15]}
state: {deg: 20}
derived: {way: "vec2(cos(radians(deg)), sin(radians(deg)))"}
draw: {depth_test: false, line_width: 2}
objects:
  - geometry: {shape: quad, size: 15, center: [7.5, 7.5]}
    uniforms: {u_way: way}
    shaders:
      fragment: |
        precision highp float;
        uniform vec2 u_way;
        varying vec3 v_position;
        void main() {
          vec2 p = floor(v_position.xy) - 7.0, within = fract(v_position.xy);
          float off = (u_way.x * p.y - u_way.y * p.x) / max(u_way.x, u_way.y);
          vec3 color = floor(off + 0.501) == 0.0 ? vec3(0.9, 0.6, 0.1) : vec3(0.13, 0.15, 0.27);
          gl_FragColor = vec4(min(within.x, within.y) < 0.06 ? 0.6 * color : color, 1.0);
        }
  - geometry: {primitive: lines, attributes: {position: [7.5 - 11 * way, 7.5 + 11 * way]}}
controls:
  - {type: slider, label: Angle, bind: deg, min: 0, max: 90, step: 1}
translations:
  zh: {title: 网格上的直线, words: {Angle: 角度}}
