title: A fountain of particles
canvas: {background: "#141a33"}
camera: {eye: [0, 1, 6], target: [0, 0.6, 0]}
state: {gravity: 4}
geometry:
  primitive: points
  count: 20000
  attributes:
    birth: random(index)
    velocity: vec3(sin(index), 0, cos(index)) * 1.5 * sqrt(random(index + 0.1)) + vec3(0, 3 + random(index + 0.2), 0)
draw: {blend: add, depth_write: false}
uniforms: {u_mvp: mvp, u_time: time, u_gravity: gravity, u_size: 2 * pixel_ratio}
shaders:
  vertex: |
    attribute float a_birth; attribute vec3 a_velocity; varying vec4 v_color;
    uniform mat4 u_mvp; uniform float u_time, u_gravity, u_size;
    void main() {
      float t = fract(u_time / 2.0 + a_birth) * 2.0;
      gl_Position = u_mvp * vec4(a_velocity * t - vec3(0, u_gravity / 2.0, 0) * t * t, 1); gl_PointSize = u_size;
      v_color = mix(vec4(1, 0.45, 0.12, 0.45), vec4(0.1, 0.5, 1, 0.7), t / 2.0);
    }
controls:
  - {type: slider, label: Gravity, bind: gravity, min: 1, max: 10}
checks:
  - name: the spout is white with particles, and none rises above 4 * 4 / (2 * gravity)
    steps:
      - expect: {pixel: [320, 287], color: white}
      - set: {gravity: 10}
      - expect: {pixel: [320, 201], color: "#141a33"}
