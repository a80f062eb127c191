title: A panorama's texels on the sphere
canvas: {size: [360, 180], background: "#212745"}
camera: {type: orthographic, bounds: [-2.4, 2.4, -1.2, 1.2]}
state: {row: 6}
derived: {elevation: 180 * ((row + 0.5) / 8 - 0.5)}
uniforms: {u_row: row}
shaders:
  fragment: |
    precision highp float;
    uniform float u_row;
    varying vec2 v_uv;
    void main() {
      vec2 cell = floor(v_uv * vec2(16.0, 8.0));
      vec3 tint = cell.y == u_row ? vec3(1.0, 0.8, 0.25) : vec3(0.4, 0.46, 0.7);
      gl_FragColor = vec4(tint * (1.0 - 0.25 * mod(cell.x + cell.y, 2.0)), 1.0);
    }
objects:
  - {geometry: {shape: quad, size: [2.3, 1.15]}, position: [-1.15, 0]}
  - {geometry: {shape: sphere, size: 2.1, segments: 48}, position: [1.25, 0], transform: "rotate(25, 1, 0, 0)"}
controls:
  - {type: slider, label: Row, bind: row, min: 1, max: 7, step: 1}
translations:
  zh: {title: 全景图的纹素在球面上的样子, words: {Row: 行}}
