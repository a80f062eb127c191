title: Bend a curve (solution)
canvas: {size: [320, 320]}
state: {pull: [-0.3, 0.85]}
derived: {start: [-0.8, -0.6], end: [0.8, -0.4]}
objects:
  - {repeat: 3, geometry: {shape: circle, size: 0.13}, position: "choose(index, start, pull, end)", color: tomato}
  - repeat: 17
    geometry: {shape: circle, size: 0.08}
    color: turquoise
    uniforms: {u_p0: start, u_p1: pull, u_p2: end, u_t: index / 16}
    shaders:
      vertex: |
        attribute vec2 a_position;
        uniform float u_t;
        uniform vec2 u_p0, u_p1, u_p2;

        void main() {
          float t = u_t;
          vec2 point = mix(mix(u_p0, u_p1, t), mix(u_p1, u_p2, t), t);
          gl_Position = vec4(point + a_position, 0.0, 1.0);
        }
