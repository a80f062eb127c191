title: Add two lamps properly
canvas: {size: [320, 320]}
geometry: {shape: sphere, size: 3, segments: 32}
uniforms:
  u_left: normalize(vec3(-1, cos(time), 0.8))
  u_right: normalize(vec3(1, sin(time), 0.8))
shaders:
  fragment: |
    precision highp float;
    const vec3 PAINT = vec3(0.9, 0.6, 0.3);
    uniform vec3 u_left, u_right;
    varying vec3 v_normal;

    void main() {
      vec3 n = normalize(v_normal);
      float light = 0.05 + 0.6 * max(dot(n, u_left), 0.0) + 0.4 * max(dot(n, u_right), 0.0);
      // Allow for the screen's gamma here.
      // 在这里进行伽马校正。
      vec3 color = PAINT * light;
      gl_FragColor = vec4(color, 1.0);
    }

exercise:
  task: |
    `light` is the true amount of light from two lamps and the room, but `PAINT` came from a colour picker, and the
    ball is too dark. Make the screen give off the right light, with a gamma of 2.2.
  solution: solutions/add-two-lamps.yaml
  practice: true
  parts:
    - {name: the true shades, points: 0.5, tolerance: 0.008, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, tolerance: 0.008, hidden: true, steps: [{wait: 0.3}, {wait: 4.1}]}
  hints:
    - "Decode the paint, multiply it by the light, and encode the result."
    - "`pow` needs two values of the same type, as in `pow(PAINT, vec3(2.2))`. Encoding uses the power `1.0 / 2.2`."
  mistakes:
    - change: ["pow(PAINT, vec3(2.2))", "PAINT"]
      advice: The paint has gone pale, as it is encoded twice. Decode it first.
    - change: ["vec3(1.0 / 2.2)", "vec3(1.0)"]
      advice: That is the light, but the screen will darken it. Encode it at the end.
translations:
  zh:
    title: 正确地叠加两盏灯
    task: "`light` 是两盏灯加上环境光的真实光强，`PAINT` 却是从取色器里取来的，结果球显得太暗。请按伽马值 2.2 处理，让屏幕发出正确的光。"
    hints:
      - "先把颜色解码，再乘以光强，最后把结果编码。"
      - "`pow` 的两个参数类型必须相同，例如 `pow(PAINT, vec3(2.2))`。编码用的指数是 `1.0 / 2.2`。"
    words:
      the true shades: 正确的明暗
      at other times: 在其他时刻
      The paint has gone pale, as it is encoded twice. Decode it first.:
        颜色被编码了两次，所以发白。请先把它解码。
      That is the light, but the screen will darken it. Encode it at the end.:
        这是光强，屏幕还会把它压暗。最后要编码一次。
