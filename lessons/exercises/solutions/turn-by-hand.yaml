title: Turn it yourself (solution)
canvas: {size: [320, 320]}
geometry: {attributes: {position: [[0.9, 0], [0, 0.25], [0, -0.25]]}}
color: gold
uniforms: {u_degrees: 30 + 45 * time}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform float u_degrees;

    void main() {
      float x = a_position.x, y = a_position.y;
      float a = radians(u_degrees);
      float new_x = x * cos(a) - y * sin(a);
      float new_y = x * sin(a) + y * cos(a);
      gl_Position = vec4(new_x, new_y, 0.0, 1.0);
    }
