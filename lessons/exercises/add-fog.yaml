title: Add fog
canvas: {size: [320, 320], background: lightsteelblue}
state: {eye_x: 0, eye_z: 5}
camera: {eye: [eye_x, 1, eye_z]}
uniforms: {u_eye: eye, u_fog: lightsteelblue}
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_eye, u_fog;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 color = vec3(0.6, 0.2, 0.1) * (0.8 + 0.2 * v_normal.z);
      // Work out how much fog there is, from 0 to 1.
      // 在这里求出雾所占的比例，从 0 到 1。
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
  parts:
    - {name: the fog, points: 0.25, steps: []}
    - name: close by and far off
      points: 0.25
      steps: [{set: {eye_x: 1.6, eye_z: 2.6}}, {set: {eye_x: 0, eye_z: 14}}]
    - name: from elsewhere
      points: 0.5
      hidden: true
      steps: [{set: {eye_x: -5, eye_z: 3}}, {set: {eye_x: -1.5, eye_z: 2.4}}]
  hints:
    - >-
      `distance(v_position, u_eye)` is how far this fragment is from the eye.
    - >-
      `fog` is the fog's share, not the object's. Subtract 4 and divide, so that 4 gives 0 and 16 gives 1.
    - >-
      `clamp(x, 0.0, 1.0)` keeps the amount in range.
  mistakes:
    - change: ["/ 12.0", "/ 16.0"]
      advice: The fog is too thin. From 4 to 16 is a depth of 12.
    - change: ["12.0, 0.0, 1.0)", "12.0, -1.0, 1.0)"]
      advice: Nearer than 4, the amount of fog is below 0. Keep it at 0 there.
translations:
  zh:
    title: 加上雾
    task: 让柱子逐渐融入 `u_fog`。离眼睛 4 以内没有雾；从那里起雾均匀变浓，到 16 时遮住一切。
    hints:
      - "`distance(v_position, u_eye)` 是这个片元到眼睛的距离。"
      - 这里的 `fog` 是雾的比例，不是物体的比例。减去 4，再除以雾的厚度，让 4 得到 0，16 得到 1。
      - "`clamp(x, 0.0, 1.0)` 把结果限制在范围内。"
    words:
      The fog is too thin. From 4 to 16 is a depth of 12.:
        雾太淡了。从 4 到 16，厚度是 12。
      the fog: 雾
      close by and far off: 近处和远处
      from elsewhere: 从别处看
      Nearer than 4, the amount of fog is below 0. Keep it at 0 there.: 比 4 更近的地方，雾的比例成了负数。请让它在那里保持为 0。
