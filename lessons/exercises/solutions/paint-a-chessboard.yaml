title: Paint a chessboard (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {squares: 8}
uniforms: {u_squares: squares}
shaders:
  fragment: |
    precision highp float;
    uniform float u_squares;
    varying vec2 v_uv;

    void main() {
      vec2 square = floor(v_uv * u_squares);
      float light = mod(square.x + square.y, 2.0);
      gl_FragColor = vec4(mix(vec3(0.3, 0.2, 0.1), vec3(0.9, 0.8, 0.6), light), 1.0);
    }
