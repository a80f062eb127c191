title: A ring of instances (solution)
canvas: {size: [320, 320]}
geometry:
  shape: circle
  size: 0.25
  instances: 12
  attributes:
    degrees: {per: instance, value: 10 + 30 * index}
color: turquoise
shaders:
  vertex: |
    attribute vec2 a_position;
    attribute float a_degrees;

    void main() {
      float a = radians(a_degrees);
      vec2 centre = 0.7 * vec2(cos(a), sin(a));
      gl_Position = vec4(centre + a_position, 0.0, 1.0);
    }
