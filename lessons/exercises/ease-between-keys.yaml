title: Ease between two keys
canvas: {size: [320, 320]}
state: {start: 1, end: 3}
color: gold
objects:
  - repeat: 17
    geometry: {shape: quad, size: [0.09, 0.3]}
    uniforms: {u_time: index / 4, u_start: start, u_end: end}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform float u_time;
    uniform float u_start;
    uniform float u_end;

    void main() {
      // Ease from 0 at u_start to 1 at u_end.
      // 从 u_start 时的 0 缓动到 u_end 时的 1。
      float share = u_time / 4.0;
      gl_Position = vec4(a_position + vec2(0.45 * u_time - 0.9, mix(-0.8, 0.8, share)), 0.0, 1.0);
    }

exercise:
  task: |
    Each bar is a lift at one moment, `u_time`, from 0 s on the left to 4 s on the right. It should wait at the bottom until
    `u_start`, ease up by 3u² − 2u³, and stay at the top from `u_end` on.
  solution: solutions/ease-between-keys.yaml
  practice: true
  parts:
    - {name: keys at 1 s and 3 s, points: 0.5, steps: []}
    - {name: other keys, points: 0.5, hidden: true, steps: [{set: {start: 0.5, end: 3.75}}]}
  hints:
    - First find `u`, the share of the gap between the keys that has gone by, and clamp it to 0..1.
    - One built-in function does the share, the clamp and the curve together.
  mistakes:
    - change: ["smoothstep(u_start, u_end, u_time)", "clamp((u_time - u_start) / (u_end - u_start), 0.0, 1.0)"]
      advice: That is the share of the gap, which moves at a steady speed. Now bend it with the easing curve.
translations:
  zh:
    title: 在两个关键帧之间缓动
    task: 每根竖条是电梯在某个时刻 `u_time` 的位置，最左边是 0 秒，最右边是 4 秒。电梯应在底部等到 `u_start`，按 3u² − 2u³ 缓动上升，从 `u_end` 起停在顶部。
    hints:
      - 先求 `u`，即两个关键帧之间已经走过的比例，并把它限制在 0 到 1 之间。
      - 有一个内置函数能一次完成求比例、限制范围和缓动。
    words:
      That is the share of the gap, which moves at a steady speed. Now bend it with the easing curve.:
        这只是走过的比例，运动是匀速的。还要再套上缓动曲线。
      keys at 1 s and 3 s: 关键帧在 1 秒和 3 秒
      other keys: 其他关键帧
