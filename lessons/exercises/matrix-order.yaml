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
  hints:
    - >-
      A vertex goes from the model into the world, from the world to the camera's view, and is then
      projected.
    - >-
      The matrix nearest to `a_position` acts first.
