title: Shrink a triangle (solution)
canvas: {size: [320, 320]}
geometry: {attributes: {position: [[0, 0.9], [-0.9, -0.9], [0.9, -0.9]]}}
color: tomato
shaders:
  vertex: |
    attribute vec2 a_position;

    void main() {
      gl_Position = vec4(a_position * 0.5, 0.0, 1.0);
    }
