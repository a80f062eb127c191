title: Bounce off a slope
canvas: {size: [320, 320]}
state: {bounce: 0.7}
objects:
  - {geometry: {attributes: {position: [[-1, 0.15], [-1, -1.35], [1, -1.35]]}}, color: slategray}
  - name: balls
    geometry:
      shape: circle
      size: 0.16
      instances: 4
      attributes:
        offset: {per: instance, value: [0.2 * index - 0.85, 0.5 + 0.1 * index]}
        velocity: {per: instance, value: "vec2(0)"}
    color: gold
passes:
  - objects: [balls]
    every: 1/60
    feedback: {offset: v_offset, velocity: v_velocity}
    uniforms: {u_bounce: bounce}
    shaders:
      vertex: |
        attribute vec2 a_offset, a_velocity;
        uniform float u_bounce;
        varying vec2 v_offset, v_velocity;
        void main() {
          vec2 n = vec2(0.6, 0.8), v = a_velocity + vec2(0, -3) / 60.0;
          if (dot(a_offset, n) < -0.4 && dot(v, n) < 0.0) {
            // Turn the velocity back here.
            // 在这里让速度反弹。
            v = vec2(0);
          }
          v_velocity = v;
          v_offset = a_offset + v / 60.0;
        }
  - {}
controls:
  - {type: slider, label: Bounce, bind: bounce, min: 0, max: 1}

exercise:
  task: |
    The balls stick to the slope, whose unit normal is `n`. Make them bounce. The part of `v` that runs along the slope
    stays as it is. The part that runs into it is turned back, and multiplied by `u_bounce`.
  solution: solutions/bounce-off-a-slope.yaml
  practice: true
  parts:
    - {name: the first bounce, points: 0.5, steps: [{wait: 0.8}, {wait: 0.3}]}
    - {name: with softer balls, points: 0.5, hidden: true, steps: [{set: {bounce: 0.2}}, {wait: 1.1}]}
  hints:
    - The part that runs into the slope is `dot(v, n) * n`.
    - Take it away once to stop it, and `u_bounce` times more to turn it back.
  mistakes:
    - change: ["v - (1.0 + u_bounce) * dot(v, n) * n", "u_bounce * reflect(v, n)"]
      advice: That also slows the part along the slope, which should stay as it is.
translations:
  zh:
    title: 从斜坡上弹起
    task: 斜坡的单位法线是 `n`，小球一碰到它就粘住了。请让小球弹起来：`v` 沿斜坡的分量保持不变，撞向斜坡的分量反向，并乘以 `u_bounce`。
    hints:
      - 撞向斜坡的分量是 `dot(v, n) * n`。
      - 减去它一次，这个分量就成了零；再减去它的 `u_bounce` 倍，就反弹了。
    words:
      That also slows the part along the slope, which should stay as it is.: 这样沿斜坡的分量也变慢了，而它应当保持不变。
      the first bounce: 第一次弹起
      with softer balls: 换成更软的球
      Bounce: 弹性
