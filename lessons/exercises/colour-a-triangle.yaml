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
  practice: true
  parts:
    - {name: the colours, points: 0.5, steps: []}
    - {name: on a larger canvas, points: 0.5, hidden: true, steps: [{resize: [960, 720]}, {wait: 1.3}]}
  hints:
    - >-
      Whatever the shader writes to `gl_FragColor` is the pixel's colour. It is a fixed grey now.
    - >-
      `v_color` is a `vec4` already, so it can be assigned as it is.
translations:
  zh:
    title: 给三角形上色
    task: 三角形的三个顶点已经带有颜色，并通过 `v_color` 传给了片元着色器。请让着色器把这些颜色显示出来。
    hints:
      - 着色器写进 `gl_FragColor` 的就是像素的颜色。现在它是固定的灰色。
      - "`v_color` 已经是 `vec4`，可以直接赋值。"
    words:
      the colours: 颜色
      on a larger canvas: 在更大的画布上
