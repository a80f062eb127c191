title: Which pixels does a triangle cover?
article: texts/rasterisation.md
canvas: {size: [400, 400], background: "#14161c"}
camera: {type: orthographic, bounds: [0, 16, 0, 16]}
state: {size: 1}
draw: {depth_test: false, line_width: 2}
objects:
  - geometry: {shape: quad, size: 16, center: [8, 8]}
    uniforms: {u_a: a.offset.xy, u_b: b.offset.xy, u_c: c.offset.xy, u_size: size}
    shaders:
      fragment: |
        precision highp float;
        uniform vec2 u_a, u_b, u_c;
        uniform float u_size;
        varying vec3 v_position;

        float side(vec2 start, vec2 end, vec2 p) {
          vec2 edge = end - start, to_p = p - start;
          return edge.x * to_p.y - edge.y * to_p.x;
        }

        void main() {
          vec2 centre = (floor(v_position.xy / u_size) + 0.5) * u_size;
          float ab = side(u_a, u_b, centre);
          float bc = side(u_b, u_c, centre);
          float ca = side(u_c, u_a, centre);
          bool inside = ab >= 0.0 && bc >= 0.0 && ca >= 0.0;

          // The rest draws one large pixel, with a border, and a dot at its centre.
          vec3 color = inside ? vec3(0.9, 0.6, 0.1) : vec3(0.13, 0.15, 0.27);
          vec2 within = abs(v_position.xy - centre) / u_size;
          if (max(within.x, within.y) > 0.46) color *= 0.6;
          if (length(within) < 0.09) color += 0.35;
          gl_FragColor = vec4(color, 1.0);
        }
  - geometry: {primitive: line-loop, attributes: {position: [a.offset, b.offset, c.offset]}}
  - {name: a, geometry: &handle {shape: circle, size: 1.1}, interaction: {mode: drag-move, start: [2, 3]}, objects: [{text: A, color: black}]}
  - {name: b, geometry: *handle, interaction: {mode: drag-move, start: [14, 5]}, objects: [{text: B, color: black}]}
  - {name: c, geometry: *handle, interaction: {mode: drag-move, start: [6, 14]}, objects: [{text: C, color: black}]}
controls:
  - {type: choice, label: Pixels across, bind: size, options: {"16": 1, "32": 0.5, "64": 0.25}}
checks:
  - name: the line from A to B is at y = 3.42 for x = 4.5, and 3.58 for x = 5.5, so a pixel goes by its centre
    steps:
      - expect: {pixel: [106, 319], color: [0.9, 0.6, 0.1]}
      - expect: {pixel: [143, 304], color: [0.13, 0.15, 0.27]}
  - name: corners in clockwise order cover nothing
    steps:
      - set: {b.offset: [6, 14, 0], c.offset: [14, 5, 0]}
      - expect: {pixel: [181, 219], color: [0.13, 0.15, 0.27]}
translations:
  zh:
    title: 三角形覆盖哪些像素？
    article: texts/rasterisation.zh.md
    words:
      Pixels across: 每行像素数
