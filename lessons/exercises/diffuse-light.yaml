title: Light a ball
canvas: {size: [320, 320]}
geometry: {shape: sphere, size: 3, segments: 20}
uniforms:
  u_to_light: vec3(3 * cos(time + 0.8), 1 + 2 * abs(sin(time)), 3 * sin(time + 0.8))
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_to_light;
    varying vec3 v_normal;

    void main() {
      float diffuse = 0.8;
      gl_FragColor = vec4(vec3(0.8, 0.5, 0.3) * (0.2 + diffuse), 1.0);
    }

exercise:
  task: |
    Unlit, the ball looks like a disc. Work out `diffuse`, which is 1 on the side that faces the light, and falls to 0
    where the light only grazes it. It is never below 0. `v_normal` is the normal, interpolated for this fragment.
  solution: solutions/diffuse-light.yaml
  practice: true
  parts:
    - {name: the light, points: 0.25, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: the exact shade, points: 0.25, tolerance: 0.008, steps: [{wait: 0.7}]}
    - {name: at other times, points: 0.5, hidden: true, tolerance: 0.008, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - >-
      The dot product of two vectors of length 1 is the cosine of the angle between them.
    - >-
      `u_to_light` is not of length 1. `normalize` it, and the normal too, which interpolation shortens a little.
    - >-
      Behind the ball the dot product is negative: use `max(..., 0.0)`.
  mistakes:
    - change: ["normalize(u_to_light)", "u_to_light"]
      advice: It is too bright, because u_to_light is longer than 1. Normalize it.
    - change: ["normalize(v_normal)", "v_normal"]
      advice: Between the corners of a triangle, v_normal is shorter than 1. Normalize it too.
translations:
  zh:
    title: 照亮一个球
    task: 没有光照，球看起来像圆盘。请算出 `diffuse`：正对光源处是 1，光线与表面相切处降到 0，而且永远不小于 0。`v_normal` 是插值到当前片元的法线。
    hints:
      - 两个长度为 1 的向量，点积就是它们夹角的余弦。
      - "`u_to_light` 的长度不是 1。插值也会让法线略微变短，所以两者都要用 `normalize`。"
      - 在球的背面点积是负数：请用 `max(..., 0.0)`。
    words:
      It is too bright, because u_to_light is longer than 1. Normalize it.:
        太亮了，因为 u_to_light 的长度大于 1。请先把它归一化。
      the light: 光照
      the exact shade: 准确的明暗
      at other times: 在其他时刻
      Between the corners of a triangle, v_normal is shorter than 1. Normalize it too.: 在三角形的顶点之间，v_normal 的长度小于 1。它也需要归一化。
