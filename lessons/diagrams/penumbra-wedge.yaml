# A roof from the side, under a round sun that is straight above. Each point is as bright as the share of the sun that it sees.
title: The penumbra behind an edge
canvas: {size: [360, 220], antialias: true}
camera: {type: orthographic, bounds: [-2.7, 2.7, -0.5, 2.8]}
state: {gap: 2, sun_width: 30}
derived: {tan_alpha: tan(radians(sun_width / 2)), half: gap * tan_alpha}
draw: {depth_test: false, line_width: 2}
text_size: 18
objects:
  - geometry: {shape: quad, size: 8}
    uniforms: {u_gap: gap, u_tan_alpha: tan_alpha}
    shaders:
      fragment: |
        precision highp float;
        uniform float u_gap, u_tan_alpha;
        varying vec3 v_position;
        void main() {
          float below = u_gap - max(v_position.y, 0.0);
          float u = below > 0.0 ? clamp(v_position.x / (below * u_tan_alpha), -1.0, 1.0) : 1.0;
          float lit = 0.5 + (asin(u) + u * sqrt(1.0 - u * u)) / 3.14159;
          gl_FragColor = vec4(mix(vec3(0.1, 0.12, 0.22), v_position.y < 0.0 ? vec3(1.0, 0.9, 0.65) : vec3(0.42, 0.4, 0.33), lit), 1.0);
        }
  - {geometry: {shape: quad, size: [3, 0.1], center: [-1.5, 0.05, 0]}, position: [0, gap], color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [[-half, 0], [3 * tan_alpha, gap + 3], [half, 0], [-3 * tan_alpha, gap + 3]]}}, color: gold}
  - {geometry: {primitive: lines, attributes: {position: [[-2, 0], [-2, gap]]}}}
  - {geometry: {primitive: lines, attributes: {position: [[-half, 0], [half, 0]]}}, color: tomato, draw: {line_width: 4}}
  - {text: g, position: [-2.2, gap / 2]}
  - {text: w, position: [0, -0.22], color: tomato}
  - {text: 2α, position: [half / gap * 0.5 + 0.35, gap + 0.35], color: gold}
controls:
  - {type: slider, label: Gap, bind: gap, min: 0.2, max: 2.2}
  - {type: slider, label: Width of the sun (degrees), bind: sun_width, min: 2, max: 60}
translations:
  zh: {title: 边缘后面的半影, words: {Gap: 间距, Width of the sun (degrees): 太阳的角直径（度）}}
