title: Soften a shadow
canvas: {size: [320, 320]}
geometry: quad
textures:
  depths: {size: [16, 16], filter: nearest, color: "0.2 if distance(uv, vec2(0.4)) < 0.25 else 0.5 if distance(uv, vec2(0.65)) < 0.2 else 1"}
state: {own: 0.9}
uniforms: {u_depths: depths, u_own: own}
shaders:
  fragment: |
    precision highp float;
    uniform sampler2D u_depths;
    uniform float u_own;
    varying vec2 v_uv;

    void main() {
      float lit = 0.0;
      for (float x = -1.0; x <= 1.0; x++) {
        for (float y = -1.0; y <= 1.0; y++) {
          float stored = texture2D(u_depths, v_uv + vec2(x, y) / 16.0).r;
          // Count this texel's vote.
          // 在这里计入这个纹素的一票。
          lit += stored / 9.0;
        }
      }
      gl_FragColor = vec4(mix(vec3(0.2, 0.22, 0.4), vec3(1.0, 0.9, 0.7), lit), 1.0);
    }

exercise:
  task: |
    This floor lies at the depth `u_own`, under two discs at different heights. The shader takes the mean of nine
    depths, so one shadow is paler than the other. Make `lit` the share of the nine texels that let the light reach
    the floor.
  solution: solutions/soften-a-shadow.yaml
  practice: true
  parts:
    - {name: both shadows, points: 0.5, steps: []}
    - {name: a floor between the discs, points: 0.5, hidden: true, steps: [{set: {own: 0.35}}]}
  hints:
    - Compare first, and take the mean afterwards.
    - The light gets through if `stored` is at least `u_own`. Each such texel adds a ninth.
  mistakes:
    - change: ["step(u_own, stored) / 9.0", "step(stored, u_own) / 9.0"]
      advice: The comparison is the wrong way round. A smaller stored depth means that something is in the way.
    - change: ["step(u_own, stored) / 9.0", "step(u_own, stored)"]
      advice: Nine votes can add up to 9. Divide each by 9.0.
translations:
  zh:
    title: 柔化阴影
    task: 地面的深度是 `u_own`，上方有两个高度不同的圆盘。着色器现在对九个深度取平均，结果两片阴影一深一浅。请让 `lit` 等于九个纹素中“光能照到地面”的比例。
    hints:
      - 先比较，再取平均。
      - "`stored` 不小于 `u_own` 时光就照得到，每个这样的纹素贡献九分之一。"
    words:
      The comparison is the wrong way round. A smaller stored depth means that something is in the way.:
        比较的方向反了。存储的深度更小，说明前面有东西挡着。
      Nine votes can add up to 9. Divide each by 9.0.:
        九票加起来最多是 9，每一票都要除以 9.0。
      both shadows: 两片阴影
      a floor between the discs: 地面位于两个圆盘之间
