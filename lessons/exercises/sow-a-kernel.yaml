title: Spread the samples evenly
canvas: {size: [320, 320]}
geometry: quad
state: {count: 40}
uniforms: {u_count: count}
shaders:
  fragment: |
    precision highp float;
    #include "sampling.glsl"
    uniform float u_count;
    varying vec3 v_position;

    void main() {
      vec3 color = length(v_position.xy) < 0.92 ? vec3(0.15, 0.18, 0.32) : vec3(0.0);
      for (float k = 0.0; k < 64.0; k++) {
        float share = (k + 0.5) / u_count, turn = GOLDEN_ANGLE * k;
        // Choose the distance from the middle.
        // 在这里决定到圆心的距离。
        float radius = share;
        vec2 at = 0.9 * radius * vec2(cos(turn), sin(turn));
        if (k < u_count) color = mix(vec3(1.0, 0.8, 0.3), color, smoothstep(0.055, 0.07, distance(v_position.xy, at)));
      }
      gl_FragColor = vec4(color, 1.0);
    }

exercise:
  task: |
    These samples crowd the middle of the disc. Choose `radius`, from 0 to 1, so that the circle through each sample
    holds the fraction `share` of the disc's area.
  solution: solutions/sow-a-kernel.yaml
  practice: true
  parts:
    - {name: forty samples, points: 0.5, steps: []}
    - {name: another number, points: 0.5, hidden: true, steps: [{set: {count: 23}}]}
  hints:
    - A circle of half the radius holds a quarter of the area. Which radius holds half of it?
  mistakes:
    - change: ["sqrt(share)", "share * share"]
      advice: The area goes with the square of the radius, so the radius goes with the square root of the area.
translations:
  zh:
    title: 把采样点撒匀
    task: 这些采样点都挤在圆盘中间。请重新选择 0 到 1 之间的 `radius`，使经过每个采样点的圆所围的面积，恰好占整个圆盘的 `share`。
    hints:
      - 半径减半，面积变成四分之一。那么面积为一半时，半径是多少？
    words:
      The area goes with the square of the radius, so the radius goes with the square root of the area.:
        面积与半径的平方成正比，所以半径应与面积的平方根成正比。
      forty samples: 四十个采样点
      another number: 另一个数量
