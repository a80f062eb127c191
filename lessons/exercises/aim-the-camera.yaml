title: Aim the camera
canvas: {size: [320, 320]}
geometry: cube
uniforms:
  u_eye: vec3(4 * sin(time + 0.5), 2 + sin(2 * time), 4 * cos(time + 0.5))
  u_projection: ortho(-2, 2, -2, 2, -10, 10)
shaders:
  vertex: |
    attribute vec4 a_position;
    uniform vec3 u_eye;
    uniform mat4 u_projection;
    varying vec4 v_color;

    void main() {
      // Work out the camera's three axes here.
      // 在这里求出相机的三根轴。
      vec3 f = vec3(0.0, 0.0, -1.0);
      vec3 r = vec3(1.0, 0.0, 0.0);
      vec3 u = vec3(0.0, 1.0, 0.0);
      vec3 arrow = a_position.xyz - u_eye;
      gl_Position = u_projection * vec4(dot(r, arrow), dot(u, arrow), -dot(f, arrow), 1.0);
      v_color = a_position * 0.5 + 0.5;
    }

exercise:
  task: |
    The eye, `u_eye`, circles the cube, but it always stares along −z, so the cube drifts out of sight. Work out the
    camera's forward, right and up, `f`, `r` and `u`, so that it looks at the origin. The world's up is (0, 1, 0).
  solution: solutions/aim-the-camera.yaml
  practice: true
  parts:
    - {name: the cube stays in the middle, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 4.1}]}
  hints:
    - "Forward is the arrow from the eye to the origin, with length 1."
    - "Right is at a right angle to `f` and to the world's up. Use `cross`, and `normalize` the result."
    - "The camera's own up is `cross(r, f)`."
  mistakes:
    - change: ["cross(r, f)", "cross(f, r)"]
      advice: Swapping a cross product's vectors reverses it, so your up points down.
    - change: ["normalize(cross(f, vec3(0.0, 1.0, 0.0)))", "cross(f, vec3(0.0, 1.0, 0.0))"]
      advice: The camera looks down, so that cross product is shorter than 1. Normalize it.
translations:
  zh:
    title: 让相机对准目标
    task: "视点 `u_eye` 绕着立方体转，却始终盯着 −z 方向，所以立方体总是跑出画面。请求出相机的前方 `f`、右方 `r` 和上方 `u`，让它注视原点。世界的上方是 (0, 1, 0)。"
    hints:
      - "前方是从视点指向原点的单位向量。"
      - "右方同时垂直于 `f` 和世界的上方。用 `cross` 求出它，再 `normalize`。"
      - "相机自己的上方是 `cross(r, f)`。"
    words:
      the cube stays in the middle: 立方体保持在正中
      at other times: 在其他时刻
      Swapping a cross product's vectors reverses it, so your up points down.:
        交换叉积的两个向量，结果就会反向，所以你的“上方”朝下了。
      The camera looks down, so that cross product is shorter than 1. Normalize it.:
        相机在向下看，这个叉积的长度小于 1，需要归一化。
