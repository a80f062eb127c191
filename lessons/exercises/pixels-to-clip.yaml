title: From pixels to clip space
canvas: {size: [320, 320]}
geometry: {attributes: {position: [[30, 30], [260, 60], [60, 200]]}}
color: turquoise
uniforms: {u_resolution: resolution}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform vec2 u_resolution;

    void main() {
      vec2 across = a_position / u_resolution;
      vec2 clip = across;
      gl_Position = vec4(clip, 0.0, 1.0);
    }

exercise:
  task: |
    These corners are in pixels from the top left. Turn them into clip space.
  solution: solutions/pixels-to-clip.yaml
  practice: true
  parts:
    - {name: the corners, points: 0.5, steps: []}
    - {name: on a larger canvas, points: 0.5, hidden: true, steps: [{resize: [960, 720]}, {wait: 1.3}]}
  hints:
    - "`across` runs from 0 to 1, and clip space from −1 to 1."
    - Pixels count downwards, and clip space counts upwards.
  mistakes:
    - change: ["vec2(1.0, -1.0)", "vec2(1.0, 1.0)"]
      advice: It is upside down. Pixels count downwards, so change the sign of y.
translations:
  zh:
    title: 从像素到裁剪空间
    task: 这些顶点的单位是像素，从左上角算起。请把它们换算到裁剪空间。
    hints:
      - "`across` 的范围是 0 到 1，裁剪空间是 −1 到 1。"
      - 像素坐标的 y 向下增大，裁剪空间的 y 向上增大。
    words:
      It is upside down. Pixels count downwards, so change the sign of y.:
        上下颠倒了。像素是向下数的，所以 y 要变号。
      the corners: 顶点
      on a larger canvas: 在更大的画布上
