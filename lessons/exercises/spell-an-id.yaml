title: Spell an id
canvas: {size: [320, 320]}
geometry: quad
state: {first: 0}
uniforms: {u_first: first}
shaders:
  fragment: |
    precision highp float;
    uniform float u_first;
    varying vec2 v_uv;

    void main() {
      vec2 cell = floor(8.0 * v_uv);
      float id = u_first + 7.0 * (cell.x + 8.0 * cell.y);
      // Spell id in base 8.
      // 把 id 写成八进制的三位。
      vec3 color = vec3(id / 511.0);
      gl_FragColor = vec4(color, 1.0);
    }

exercise:
  task: |
    Each square has an `id` from 0 to 511. Spell it in **base 8**: red holds the units, green the eights, and blue
    the sixty-fours. The digit 0 is drawn as 0, and the largest digit as 1.
  solution: solutions/spell-an-id.yaml
  practice: true
  parts:
    - {name: the digits, points: 0.5, steps: []}
    - {name: other ids, points: 0.5, hidden: true, steps: [{set: {first: 61}}]}
  hints:
    - Divide by the place's value, round down, and take the remainder. In GLSL that is `mod(x, 8.0)`.
    - The largest digit in base 8 is 7.
  mistakes:
    - change: ["8.0) / 7.0", "8.0) / 8.0"]
      advice: The colours are a little dark. The largest digit is 7, so divide by that.
    - change: ["floor(id / vec3(1.0, 8.0, 64.0))", "id / vec3(1.0, 8.0, 64.0)"]
      advice: The lower digits leak into the higher ones. Round down after dividing.
translations:
  zh:
    title: 把编号写成颜色
    task: 每个方格有一个 0 到 511 的编号 `id`。请把它写成**八进制**：红色存最低位，绿色存位值为 8 的一位，蓝色存位值为 64 的一位。数字 0 画成 0，最大的数字画成 1。
    hints:
      - 除以位值，向下取整，再取余。GLSL 中取余写作 `mod(x, 8.0)`。
      - 八进制中最大的数字是 7。
    words:
      The colours are a little dark. The largest digit is 7, so divide by that.:
        颜色偏暗。最大的数字是 7，应当除以 7。
      The lower digits leak into the higher ones. Round down after dividing.:
        低位混进了高位。除完之后要向下取整。
      the digits: 三位数字
      other ids: 其他编号
