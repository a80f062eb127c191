title: Colour a triangle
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
      gl_FragColor = vec4(0.5, 0.5, 0.5, 1.0);
    }

exercise:
  task: |
    The triangle's corners already have colours, and they reach the fragment shader as `v_color`.
    Make the shader show them.
  solution: solutions/colour-a-triangle.yaml
  hints:
    - >-
      Whatever the shader writes to `gl_FragColor` is the pixel's colour. It is a fixed grey now.
    - >-
      `v_color` is a `vec4` already, so it can be assigned as it is.
