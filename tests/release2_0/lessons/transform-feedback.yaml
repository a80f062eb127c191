title: Particles that remember
canvas: {size: [400, 400], background: "#141a33", antialias: false}
state: {bounce: 0.5}
objects:
  - name: drops
    geometry:
      primitive: points
      count: 6000
      attributes:
        position: [0.6 * random(index) - 0.3, 1.25 - 0.7 * t - 1.96 * t * t] # as after 1.4 t seconds of falling
        velocity: [0, -0.5 - 2.8 * t]
        home: [0.6 * random(index) - 0.3, 1 + random(index + 0.5) / 2]
    draw: {blend: add, depth_test: false}
    uniforms: {u_size: 2 * pixel_ratio}
    shaders:
      vertex: |
        attribute vec2 a_position, a_velocity;
        uniform float u_size;
        varying vec4 v_color;
        void main() {
          gl_Position = vec4(a_position, 0, 1);
          gl_PointSize = u_size;
          v_color = mix(vec4(0.2, 0.5, 1, 0.8), vec4(1, 0.6, 0.2, 0.8), min(abs(a_velocity.x), 1.0));
        }
  - {name: rock, geometry: {shape: circle, size: 0.4}, color: slategray, interaction: drag-move}
passes:
  - objects: [drops]
    every: 1/60
    feedback: {position: v_position, velocity: v_velocity}
    uniforms: {u_rock: rock.offset.xy, u_bounce: bounce}
    shaders:
      vertex: |
        attribute vec2 a_position, a_velocity, a_home;
        uniform vec2 u_rock;
        uniform float u_bounce;
        varying vec2 v_position, v_velocity;
        const float h = 1.0 / 60.0;
        void main() {
          vec2 v = a_velocity + vec2(0, -2) * h;
          vec2 p = a_position + v * h;
          if (distance(p, u_rock) < 0.2) {
            vec2 n = normalize(p - u_rock);
            p = u_rock + 0.2 * n;
            v -= (1.0 + u_bounce) * min(dot(v, n), 0.0) * n;
          }
          bool gone = p.y < -1.0;
          v_position = gone ? a_home : p;
          v_velocity = gone ? vec2(0, -0.5) : v;
        }
  - {}
controls:
  - {type: slider, label: Bounce, bind: bounce, min: 0, max: 1, step: 0.05}
checks:
  - name: the rock shelters what is under it
    steps:
      - wait: 1.5
      - expect: {pixel: [200, 270], color: "#141a33"}
