# A point that is 15 pixels wide, much enlarged. Its coordinates run downwards, as gl_PointCoord does.
title: Inside a point
canvas: {size: [360, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-1.5, 1.5, -1.25, 1.25]}
state: {show: 0, radius: 0.5}
draw: {depth_test: false, line_width: 2}
objects:
  - geometry: quad
    uniforms: {u_show: show, u_radius: radius}
    shaders:
      fragment: |
        precision highp float;
        uniform int u_show;
        uniform float u_radius;
        varying vec2 v_uv;
        void main() {
          vec2 place = 15.0 * vec2(v_uv.x, 1.0 - v_uv.y), coord = (floor(place) + 0.5) / 15.0;
          float away = distance(coord, vec2(0.5));
          vec3 color = away < u_radius ? vec3(1.0, 0.0, 0.0) : vec3(0.2, 0.23, 0.38);
          if (u_show < 2) color = u_show == 0 ? vec3(coord, 0.0) : vec3(away);
          gl_FragColor = vec4(min(fract(place.x), fract(place.y)) < 0.07 ? 0.6 * color : color, 1.0);
        }
  - geometry: {primitive: line-strip, count: 65, attributes: {position: "2 * radius * vec2(cos(2 * pi * t), sin(2 * pi * t))"}}
    visible: show == 2
  - {text: "(0, 0)", position: [-1, 1.12]}
  - {text: "(1, 0)", position: [1, 1.12]}
  - {text: "(0, 1)", position: [-1, -1.12]}
  - {text: "(1, 1)", position: [1, -1.12]}
controls:
  - {type: choice, label: Show, bind: show, options: [Coordinates, Distance, What is kept]}
  - {type: slider, label: Radius, bind: radius, min: 0.1, max: 0.75}
translations:
  zh: {title: 点的内部, words: {Show: 显示, Coordinates: 坐标, Distance: 距离, What is kept: 保留的片元, Radius: 半径}}
