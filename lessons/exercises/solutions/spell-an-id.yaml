title: Spell an id (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {first: 0}
uniforms: {u_first: first}
shaders:
  fragment: |
    precision highp float;
    uniform float u_first;
    varying vec2 v_uv;

    void main() {
      vec2 cell = floor(8.0 * v_uv);
      float id = u_first + 7.0 * (cell.x + 8.0 * cell.y);
      vec3 color = mod(floor(id / vec3(1.0, 8.0, 64.0)), 8.0) / 7.0;
      gl_FragColor = vec4(color, 1.0);
    }
