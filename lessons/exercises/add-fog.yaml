title: Add fog
canvas: {size: [320, 320], background: lightsteelblue}
camera: {eye: [0, 1, 5]}
uniforms: {u_eye: eye, u_fog: lightsteelblue}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_eye, u_fog;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 color = vec3(0.6, 0.2, 0.1) * (0.8 + 0.2 * v_normal.z);
      float fog = 0.0;
      gl_FragColor = vec4(mix(color, u_fog, fog), 1.0);
    }
objects:
  - repeat: 16
    geometry: {shape: cube, size: [0.4, 2.5, 0.4]}
    position: [index % 2 * 2.4 - 1.2, 0, 1 - 2.5 * floor(index / 2)]

exercise:
  task: |
    Fade the pillars into `u_fog`. Up to a distance of 4 from the eye there is no fog; from there it grows
    evenly, until at 16 it hides everything.
  solution: solutions/add-fog.yaml
  practice: true
  hints:
    - >-
      `distance(v_position, u_eye)` is how far this pixel is.
    - >-
      Subtract 4 and divide by the fog's depth, so that 4 gives 0 and 16 gives 1.
    - >-
      `clamp(x, 0.0, 1.0)` keeps the amount in range.
  mistakes:
    - change: ["/ 12.0", "/ 16.0"]
      advice: The fog is too thin. From 4 to 16 is a depth of 12.
translations:
  zh:
    title: 加上雾
    task: 让柱子逐渐融入 `u_fog`。离眼睛 4 以内没有雾；从那里起雾均匀变浓，到 16 时遮住一切。
    hints:
      - "`distance(v_position, u_eye)` 是这个像素的距离。"
      - 减去 4，再除以雾的厚度，让 4 得到 0，16 得到 1。
      - "`clamp(x, 0.0, 1.0)` 把结果限制在范围内。"
    words:
      The fog is too thin. From 4 to 16 is a depth of 12.:
        雾太淡了。从 4 到 16，厚度是 12。
