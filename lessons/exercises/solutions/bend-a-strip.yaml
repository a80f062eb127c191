title: Bend a strip (solution)
canvas: {size: [320, 320]}
state: {shoulder: 20, elbow: 70}
derived:
  upper: translate(-0.7, -0.5, 0) * rotate(shoulder, 0, 0, 1)
  lower: upper * translate(0.7, 0, 0) * rotate(elbow, 0, 0, 1)
geometry: {shape: grid, size: [1.4, 0.3], center: [0.7, 0], segments: [28, 4]}
uniforms: {u_upper: upper, u_lower: lower, u_unbind: "translate(-0.7, 0, 0)"}
shaders:
  vertex: |
    attribute vec4 a_position;
    uniform mat4 u_upper;
    uniform mat4 u_lower;
    uniform mat4 u_unbind;
    varying vec3 v_color;

    void main() {
      float w = smoothstep(0.3, 1.1, a_position.x);
      mat4 skin = (1.0 - w) * u_upper + w * u_lower * u_unbind;
      gl_Position = skin * a_position;
      v_color = mix(vec3(0.25, 0.9, 0.8), vec3(1.0, 0.4, 0.3), w);
    }
