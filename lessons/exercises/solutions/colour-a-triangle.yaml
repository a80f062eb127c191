title: Colour a triangle (solution)
canvas: {size: [320, 320]}
geometry:
  shape: triangle
  size: 1.6
  attributes: {color: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
shaders:
  fragment: |
    precision mediump float;
    varying vec4 v_color;

    void main() {
      gl_FragColor = v_color;
    }
