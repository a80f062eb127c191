title: Follow the arc (solution)
canvas: {size: [320, 320]}
state: {angle: 160}
color: gold
objects:
  - repeat: 9
    geometry: {shape: circle, size: 0.16}
    uniforms: {u_a: [1, 0], u_b: [cos(radians(angle)), sin(radians(angle))], u_share: index / 8}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform vec2 u_a;
    uniform vec2 u_b;
    uniform float u_share;

    vec2 slerp(vec2 a, vec2 b, float u) {
      float omega = acos(dot(a, b));
      return (sin((1.0 - u) * omega) * a + sin(u * omega) * b) / sin(omega);
    }

    void main() {
      gl_Position = vec4(a_position + 0.85 * slerp(u_a, u_b, u_share), 0.0, 1.0);
    }
