title: Unpack a normal
canvas: {size: [320, 320]}
geometry: quad
textures:
  bumps: {size: [64, 64], color: "0.5 + 0.5 * normalize(vec3(sin(uv * 6 * pi), 1))"}
uniforms:
  u_bumps: bumps
  u_to_light: normalize(vec3(cos(time), sin(time), 1))
shaders:
  fragment: |
    precision mediump float;
    uniform sampler2D u_bumps;
    uniform vec3 u_to_light;
    varying vec2 v_uv;

    void main() {
      vec3 texel = texture2D(u_bumps, v_uv).rgb;
      vec3 n = normalize(texel);
      gl_FragColor = vec4(vec3(0.9, 0.6, 0.4) * max(dot(n, u_to_light), 0.0), 1.0);
    }

exercise:
  task: |
    The texture holds normals as colours, from 0 to 1. Turn them back into vectors, from −1 to 1.
  solution: solutions/unpack-a-normal.yaml
  practice: true
  parts:
    - {name: the bumps, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - 0 must become −1, 0.5 must become 0, and 1 must stay 1.
  mistakes:
    - change: ["2.0 * texel - 1.0", "texel - 1.0"]
      advice: That runs from −1 to 0. Double the texel before you subtract.
translations:
  zh:
    title: 还原法线
    task: 纹理把法线存成了 0 到 1 的颜色。请把它们还原成 −1 到 1 的向量。
    hints:
      - 0 要变成 −1，0.5 要变成 0，1 仍然是 1。
    words:
      That runs from −1 to 0. Double the texel before you subtract.:
        这样得到的范围是 −1 到 0。应该先把纹素乘以 2，再做减法。
      the bumps: 凹凸
      at other times: 在其他时刻
