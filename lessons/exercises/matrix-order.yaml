title: Model, view, projection
canvas: {size: [320, 320]}
camera: {eye: [3, 3, 4]}
geometry: cube
interaction: {mode: spin, axis: y}
uniforms: {u_model: model, u_view: view, u_projection: projection}
shaders:
  vertex: |
    attribute vec4 a_position;
    uniform mat4 u_model, u_view, u_projection;
    varying vec4 v_color;

    void main() {
      gl_Position = u_model * a_position;
      v_color = a_position * 0.5 + 0.5;
    }

exercise:
  task: |
    The vertex shader applies only the model matrix, so the cube ignores the camera and fills the canvas.
    Apply all three matrices.
  solution: solutions/matrix-order.yaml
  practice: true
  parts:
    - {name: the cube, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - >-
      A vertex goes from the model into the world, from the world to the camera's view, and is then
      projected.
    - >-
      The matrix nearest to `a_position` acts first.
  mistakes:
    - change: ["u_projection * u_view * u_model", "u_model * u_view * u_projection"]
      advice: The product is reversed. The model matrix acts first, so it stands next to a_position.
translations:
  zh:
    title: 模型、视图、投影
    task: 顶点着色器只用了模型矩阵，相机没有起作用，立方体占满了画布。请把三个矩阵都用上。
    hints:
      - 顶点先从模型空间到世界空间，再到观察空间，最后被投影。
      - 离 `a_position` 最近的矩阵最先起作用。
    words:
      The product is reversed. The model matrix acts first, so it stands next to a_position.:
        乘积的顺序反了。模型矩阵最先起作用，所以要紧挨着 a_position。
      the cube: 立方体
      at other times: 在其他时刻
