title: Instancing
article: texts/instancing.md
canvas: {size: [400, 300], background: [0.13, 0.15, 0.27]}
camera: {fov: 40, near: 1, far: 40, eye: [0, 6.5, 8.5], target: [0, -1.1, 0]}
state: {copies: 3000}
geometry:
  shape: cube
  instances: 3000
  attributes:
    radius: {per: instance, value: 5 * sqrt((index + 0.5) / 3000)}
    turn: {per: instance, value: "rotate(137.508 * index, 0, 1, 0)"}
    pale: {per: instance, value: 0.5 if index % 34 < 3 else 0}
draw: {instances: copies}
transform: rotate(20 * time, 0, 1, 0)
uniforms: {u_mvp: mvp, u_model: model}
shaders:
  fragment: daylight.frag
  vertex: |
    attribute vec3 a_position, a_normal;
    attribute float a_radius, a_pale;  // one for each instance
    attribute mat4 a_turn;
    uniform mat4 u_mvp, u_model;
    varying vec3 v_normal;
    varying vec4 v_color;
    void main() {
      float r = a_radius;
      vec3 peg = a_position * vec3(0.075, 0.25, 0.075) + vec3(r, 0.5 * cos(2.0 * r) - 0.15 * r, 0.0);
      gl_Position = u_mvp * a_turn * vec4(peg, 1.0);
      v_normal = (u_model * a_turn * vec4(a_normal, 0.0)).xyz;
      vec3 color = vec3(0.62, 0.62, 0.55) + vec3(0.38, 0.22, -0.3) * cos(vec3(0.8 * r - 0.5, 1.5 * r, 0.7 * r));
      v_color = vec4(mix(color, vec3(1.0), a_pale), 1.0);
    }
controls:
  - {type: slider, label: Copies, bind: copies, min: 0, max: 3000, step: 1}
checks:
  - name: the first copy alone stands in the middle, and shows its pale top to the sun
    steps:
      - set: {copies: 1}
      - expect: {pixel: [202, 94], color: "vec3(0.981, 0.919, 0.625) * vec3(1.004, 0.997, 0.999)"}
      - expect: {pixel: [200, 220], color: [0.13, 0.15, 0.27]}
      - set: {copies: 0}
      - expect: {pixel: [202, 94], color: [0.13, 0.15, 0.27]}
translations:
  zh:
    title: 实例化
    article: texts/instancing.zh.md
    words:
      Copies: 实例数
