title: Fade with distance
canvas: {size: [320, 320]}
camera: {eye: [0, 5, 5]}
geometry: {shape: quad, size: 5}
transform: rotate(-90, 1, 0, 0)
uniforms:
  u_lamp: vec3(1.2 * cos(time), 1.8 + 0.3 * sin(2 * time), 1.2 * sin(time))
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_lamp;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 n = normalize(v_normal);
      // Work out the lamp's light here.
      // 在这里计算灯照到此处的光。
      float light = 0.5;
      gl_FragColor = vec4(vec3(1.0, 0.85, 0.6) * (0.1 + light), 1.0);
    }

exercise:
  task: |
    A lamp at `u_lamp` circles above the floor. Light the floor with it. Its strength is 2 at a distance of 1, and
    falls with the square of the distance. The slant counts too, as ever.
  solution: solutions/fade-with-distance.yaml
  practice: true
  parts:
    - {name: the pool of light, points: 0.5, tolerance: 0.008, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, tolerance: 0.008, hidden: true, steps: [{wait: 0.3}, {wait: 4.1}]}
  hints:
    - "Start from the arrow from `v_position` to the lamp. You need both its direction and its length."
    - "Multiply `max(dot(n, l), 0.0)` by 2, and divide by the square of the distance."
  mistakes:
    - change: ["dot(arrow, arrow)", "length(arrow)"]
      advice: Light spreads over an area, so divide by the square of the distance.
    - change: ["normalize(arrow)", "arrow"]
      advice: The dot product is a cosine only if the direction to the lamp has length 1.
translations:
  zh:
    title: 让光随距离衰减
    task: "一盏灯位于 `u_lamp`，在地面上方绕圈。请用它照亮地面：它在距离 1 处的强度是 2，并按距离的平方衰减。光线的倾斜程度也照常要考虑。"
    hints:
      - "先求从 `v_position` 指向灯的向量，它的方向和长度都要用到。"
      - "把 `max(dot(n, l), 0.0)` 乘以 2，再除以距离的平方。"
    words:
      the pool of light: 光斑
      at other times: 在其他时刻
      Light spreads over an area, so divide by the square of the distance.:
        光是在面积上散开的，所以要除以距离的平方。
      The dot product is a cosine only if the direction to the lamp has length 1.:
        指向灯的向量必须是单位向量，点积才等于余弦。
