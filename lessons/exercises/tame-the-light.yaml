title: Tone mapping
canvas: {size: [320, 320]}
geometry: quad
state: {lamp: [40, 12, 3]}
uniforms: {u_lamp: lamp}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_lamp;
    varying vec2 v_uv;

    void main() {
      vec3 light = u_lamp * exp(-12.0 * distance(v_uv, vec2(0.5)));
      gl_FragColor = vec4(light, 1.0);
    }

exercise:
  task: |
    This lamp is far brighter than white, so its middle is a flat patch. Map each channel L to L / (1 + L).
  solution: solutions/tame-the-light.yaml
  practice: true
  parts:
    - {name: the glow, points: 0.5, steps: []}
    - {name: another lamp, points: 0.5, hidden: true, steps: [{set: {lamp: [2, 30, 300]}}]}
  hints:
    - Arithmetic on a `vec3` works on each channel. Write the 1 as `1.0`.
  mistakes:
    - change: ["light / (1.0 + light)", "light / 1.0 + light"]
      advice: Division comes before addition. Put brackets round 1.0 + light.
translations:
  zh:
    title: 色调映射
    task: 这盏灯比白色亮得多，中心过曝成了一片。请做色调映射，把每个通道的值 L 变成 L / (1 + L)。
    hints:
      - 对 `vec3` 的运算会作用于每个通道。1 要写成 `1.0`。
    words:
      Division comes before addition. Put brackets round 1.0 + light.:
        先算除法再算加法。请给 1.0 + light 加上括号。
      the glow: 光晕
      another lamp: 另一盏灯
