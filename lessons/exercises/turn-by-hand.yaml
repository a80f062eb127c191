title: Turn it yourself
canvas: {size: [320, 320]}
geometry: {attributes: {position: [[0.9, 0], [0, 0.25], [0, -0.25]]}}
color: gold
uniforms: {u_degrees: 30 + 45 * time}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform float u_degrees;

    void main() {
      float x = a_position.x, y = a_position.y;
      float a = u_degrees;
      float new_x = x;
      float new_y = y;
      gl_Position = vec4(new_x, new_y, 0.0, 1.0);
    }

exercise:
  task: |
    Turn the triangle anticlockwise by `u_degrees`, with a sine and a cosine.
  solution: solutions/turn-by-hand.yaml
  practice: true
  parts:
    - {name: the turn, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - "`sin` and `cos` take radians. `radians(u_degrees)` converts."
    - The new x is `x * cos(a) - y * sin(a)`.
    - The new y is `x * sin(a) + y * cos(a)`.
  mistakes:
    - change: ["radians(u_degrees)", "u_degrees"]
      advice: You gave degrees to sin and cos, which take radians. Use radians(u_degrees).
    - change: ["radians(u_degrees)", "-radians(u_degrees)"]
      advice: It turns the wrong way. The minus sign belongs in the new x.
translations:
  zh:
    title: 自己写旋转
    task: 用正弦和余弦，把三角形逆时针转过 `u_degrees` 度。
    hints:
      - "`sin` 和 `cos` 用的是弧度。`radians(u_degrees)` 可以换算。"
      - 新的 x 是 `x * cos(a) - y * sin(a)`。
      - 新的 y 是 `x * sin(a) + y * cos(a)`。
    words:
      You gave degrees to sin and cos, which take radians. Use radians(u_degrees).:
        你把度数直接传给了 sin 和 cos，而它们只接受弧度。请用 radians(u_degrees)。
      It turns the wrong way. The minus sign belongs in the new x.:
        转的方向反了。负号应该在新的 x 里。
      the turn: 旋转
      at other times: 在其他时刻
