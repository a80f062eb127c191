title: Find the bug in the bands
canvas: {size: [320, 320]}
geometry: quad
state: {bands: 5}
uniforms: {u_bands: bands}
shaders:
  fragment: |
    precision highp float;
    uniform int u_bands;
    varying vec2 v_uv;

    void main() {
      float across = v_uv.x * float(u_bands);
      int band = int(across);
      float level = float(band / (u_bands - 1));
      gl_FragColor = vec4(mix(vec3(0.1, 0.2, 0.5), vec3(1.0, 0.8, 0.2), level), 1.0);
    }

exercise:
  task: |
    There should be `u_bands` bands, which go from blue to gold in even steps. But all except the last are blue.
    Find the line that is wrong, and mend it.
  solution: solutions/bug-missing-bands.yaml
  practice: true
  parts:
    - {name: five even steps, points: 0.5, steps: []}
    - {name: another number of bands, points: 0.5, hidden: true, steps: [{set: {bands: 8}}]}
  hints:
    - >-
      Trace a pixel in the middle band. `band` should be 2 there, and `level` 0.5. Which is the first to be wrong?
    - >-
      Dividing an `int` by an `int` loses the remainder. Converting afterwards does not bring it back.
  mistakes:
    - change: ["float(u_bands - 1)", "float(u_bands)"]
      advice: The steps are even, but the last band is not yet gold. Its number is one less than u_bands.
translations:
  zh:
    title: 找错：消失的色带
    task: "画面本应有 `u_bands` 条色带，从蓝色均匀地过渡到金色，可现在除了最后一条，全是蓝色。请找出有错的那一行并改正。"
    hints:
      - "跟踪中间那条色带上的一个像素。那里 `band` 应当是 2，`level` 应当是 0.5。哪个值最先出错？"
      - "`int` 除以 `int` 会舍去余数，除完再转换已经晚了。"
    words:
      The steps are even, but the last band is not yet gold. Its number is one less than u_bands.:
        过渡均匀了，但最后一条还不是金色。它的编号比 u_bands 小 1。
      five even steps: 五条均匀的色带
      another number of bands: 其他条数
