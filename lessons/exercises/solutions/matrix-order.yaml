title: Model, view, projection (solution)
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
      gl_Position = u_projection * u_view * u_model * a_position;
      v_color = a_position * 0.5 + 0.5;
    }
