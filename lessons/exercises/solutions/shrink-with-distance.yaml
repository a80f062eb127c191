title: Shrink with distance (solution)
canvas: {size: [320, 320]}
camera: none
draw: {depth_test: false}
uniforms: {u_model: model}
shaders:
  vertex: |
    attribute vec4 a_position;
    attribute vec2 a_uv;
    uniform mat4 u_model;
    varying vec4 v_color;

    void main() {
      vec4 p = u_model * a_position;
      gl_Position = vec4(2.0 * p.x, 2.0 * p.y, 0.0, -p.z);
      v_color = vec4(a_uv, 0.6, 1.0);
    }
geometry: quad
position: [0, 0, -2.8]
transform: rotate(55 * cos(time), 0.3, 1, 0)
