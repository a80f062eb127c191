title: Make it grey
canvas: {size: [320, 320]}
textures: {film: {size: canvas}}
objects:
  - name: balls
    repeat: 3
    geometry: {shape: sphere, size: 1.6}
    transform: rotate(120 * index + 30 * time, 0, 0, 1) * translate(1, 0, 0)
    color: choose(index, red, lime, blue)
  - {name: sheet, geometry: quad}
passes:
  - {target: film, objects: [balls], camera: {eye: [0, 0, 5]}}
  - objects: [sheet]
    camera: none
    uniforms: {u_film: film}
    shaders:
      fragment: |
        precision mediump float;
        uniform sampler2D u_film;
        varying vec2 v_uv;

        void main() {
          vec3 c = texture2D(u_film, v_uv).rgb;
          // Show c as a grey.
          // 在这里把 c 变成灰色。
          gl_FragColor = vec4(c, 1.0);
        }

exercise:
  task: |
    The scene is drawn into a texture. Show it in grey: 0.3 of its red, 0.6 of its green and 0.1 of its blue.
  solution: solutions/grey-the-picture.yaml
  practice: true
  parts:
    - {name: the greys, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - A weighted sum is a dot product.
    - "`vec3(x)` has the same number in all three channels, which is a grey."
  mistakes:
    - change: ["vec3(0.3, 0.6, 0.1)", "vec3(1.0 / 3.0)"]
      advice: That is the plain mean. The eye sees green as the brightest, so use the three weights.
translations:
  zh:
    title: 变成灰色
    task: 场景已经画在纹理里了。请把它显示成灰色：红占 0.3，绿占 0.6，蓝占 0.1。
    hints:
      - 加权求和就是点积。
      - "`vec3(x)` 的三个通道是同一个数，也就是灰色。"
    words:
      That is the plain mean. The eye sees green as the brightest, so use the three weights.:
        这是简单平均。人眼觉得绿色最亮，所以要用那三个权重。
      the greys: 灰度
      at other times: 在其他时刻
