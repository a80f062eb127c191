title: Bounce off a slope (solution)
canvas: {size: [320, 320]}
state: {bounce: 0.7}
objects:
  - {geometry: {attributes: {position: [[-1, 0.15], [-1, -1.35], [1, -1.35]]}}, color: slategray}
  - name: balls
    geometry:
      shape: circle
      size: 0.16
      instances: 4
      attributes:
        offset: {per: instance, value: [0.2 * index - 0.85, 0.5 + 0.1 * index]}
        velocity: {per: instance, value: "vec2(0)"}
    color: gold
passes:
  - objects: [balls]
    every: 1/60
    feedback: {offset: v_offset, velocity: v_velocity}
    uniforms: {u_bounce: bounce}
    shaders:
      vertex: |
        attribute vec2 a_offset, a_velocity;
        uniform float u_bounce;
        varying vec2 v_offset, v_velocity;
        void main() {
          vec2 n = vec2(0.6, 0.8), v = a_velocity + vec2(0, -3) / 60.0;
          if (dot(a_offset, n) < -0.4 && dot(v, n) < 0.0) {
            v = v - (1.0 + u_bounce) * dot(v, n) * n;
          }
          v_velocity = v;
          v_offset = a_offset + v / 60.0;
        }
  - {}
controls:
  - {type: slider, label: Bounce, bind: bounce, min: 0, max: 1}
