title: Gamma
article: texts/gamma.md
canvas: {size: [400, 400]}
camera: {type: orthographic, bounds: [-1.25, 1.25, -1.25, 1.25]}
geometry: {shape: sphere, segments: 48}
state: {divide: 0, angle: 60, surface: [1, 0.6, 0.3]}
uniforms:
  u_to_light: vec3(-sin(radians(angle)), 0, cos(radians(angle)))
  u_color: surface
  u_divide: divide
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_to_light, u_color;
    uniform float u_divide;
    varying vec3 v_position, v_normal;

    void main() {
      float gamma = v_position.y > u_divide ? 1.0 : 2.2;
      float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
      vec3 paint = pow(u_color, vec3(gamma));
      vec3 light = paint * (0.02 + facing);
      gl_FragColor = vec4(pow(light, vec3(1.0 / gamma)), 1.0);
    }
controls:
  - {type: slider, label: Divide, bind: divide, min: -1, max: 1, step: 0.02}
  - {type: slider, label: Light, bind: angle, min: -120, max: 120, step: 1}
  - {type: color, label: Surface, bind: surface}
checks:
  # The middle of the ball is at 60° to the light, so it gets 0.02 + 0.5, and 0.52 to the power 1 / 2.2 is 0.743.
  - name: only the lower half is encoded for the screen
    steps:
      - expect: {pixel: [200, 196], color: "0.52 * vec3(1, 0.6, 0.3)"}
      - expect: {pixel: [200, 204], color: "0.743 * vec3(1, 0.6, 0.3)"}
translations:
  zh:
    title: 伽马校正
    article: texts/gamma.zh.md
    words:
      Divide: 分界线
      Light: 光的角度
      Surface: 表面颜色
