title: Shrink with distance
canvas: {size: [320, 320]}
camera: none
draw: {depth_test: false}
uniforms: {u_model: model}
shaders:
  vertex: |
    attribute vec4 a_position;
    attribute vec2 a_uv;
    uniform mat4 u_model;
    varying vec4 v_color;

    void main() {
      vec4 p = u_model * a_position;
      // Give this a perspective.
      // 在这里加上透视。
      gl_Position = vec4(p.x, p.y, 0.0, 1.0);
      v_color = vec4(a_uv, 0.6, 1.0);
    }
geometry: quad
position: [0, 0, -2.8]
transform: rotate(55 * cos(time), 0.3, 1, 0)

exercise:
  task: |
    The card swings in front of the eye, and `p` is its point in view space. Draw it in perspective, with a zoom of
    k = 2, so that its near edge is longer than its far edge. The canvas is square, and z may stay 0.
  solution: solutions/shrink-with-distance.yaml
  practice: true
  parts:
    - {name: the card in perspective, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 4.1}]}
  hints:
    - "The eye looks along −z, so the distance is `-p.z`."
    - "Multiply x and y by 2, and put the distance into w. The GPU will divide."
  mistakes:
    - change: ["2.0 * p.x, 2.0 * p.y, 0.0, -p.z", "2.0 * p.xy / -p.z, 0.0, 1.0"]
      advice: The corners are right, but the colours need the true w to be interpolated. Let the GPU divide.
    - change: ["0.0, -p.z", "0.0, p.z"]
      advice: In front of the eye z is negative, and a vertex with a negative w is clipped.
translations:
  zh:
    title: 做出近大远小
    task: "卡片在视点前方摆动，`p` 是它在观察空间中的坐标。请用透视投影画它，缩放系数 k = 2，使近处的边比远处的边长。画布是正方形的，z 保持 0 即可。"
    hints:
      - "视线沿着 −z，所以距离是 `-p.z`。"
      - "把 x 和 y 乘以 2，再把距离放进 w，除法由 GPU 来做。"
    words:
      the card in perspective: 卡片的透视
      at other times: 在其他时刻
      The corners are right, but the colours need the true w to be interpolated. Let the GPU divide.:
        顶点的位置对了，但颜色的插值需要真正的 w。请把除法留给 GPU。
      In front of the eye z is negative, and a vertex with a negative w is clipped.:
        视点前方的 z 是负数，而 w 为负的顶点会被裁掉。
