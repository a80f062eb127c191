title: Weigh the sky
canvas: {size: [320, 320]}
geometry: quad
state: {above: [0.3, 0.6, 1.1], below: [0.7, 0.3, 0.05]}
uniforms: {u_above: above, u_below: below}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_above, u_below;
    varying vec3 v_position;
    const float PI = 3.14159265, W = 8.0, H = 6.0;

    void main() {
      vec2 at = v_position.xy / 0.9;
      if (length(at) > 1.0) discard;
      vec3 n = vec3(at, sqrt(max(1.0 - dot(at, at), 0.0))), E = vec3(0.0);
      for (float y = 0.5; y < H; y++) {
        for (float x = 0.5; x < W; x++) {
          float bearing = 2.0 * PI * (x / W - 0.5), elevation = PI * (y / H - 0.5);
          vec3 l = vec3(cos(elevation) * sin(bearing), sin(elevation), -cos(elevation) * cos(bearing));
          vec3 L = mix(u_below, u_above, smoothstep(-0.2, 0.8, l.y));
          // Add the irradiance that this texel gives.
          // 在这里累加这个纹素贡献的辐照度。
          E += L * PI / (W * H);
        }
      }
      gl_FragColor = vec4(E / PI, 1.0);
    }

exercise:
  task: |
    This white ball stands in a panorama of `W` by `H` texels. The shader takes their plain mean, so the ball looks
    flat. Make `E` the irradiance for the normal `n`. Each texel sends the radiance `L` from the direction `l`.
  solution: solutions/weigh-the-sky.yaml
  practice: true
  parts:
    - {name: the ball, points: 0.5, steps: []}
    - {name: another sky, points: 0.5, hidden: true, steps: [{set: {above: [1.1, 0.2, 0.3], below: [0.05, 0.7, 0.6]}}]}
  hints:
    - Multiply `L` by the cosine between `n` and `l`, and by the texel's solid angle. Light from behind counts as 0.
    - A texel is `PI / H` high. It is `2.0 * PI / W` wide on the horizon, and narrower by `cos(elevation)` elsewhere.
  mistakes:
    - change: [" * (PI / H) * cos(elevation)", " * (PI / H)"]
      advice: The top and the bottom are too bright. Texels near the poles cover less of the sky.
    - change: ["max(dot(n, l), 0.0)", "dot(n, l)"]
      advice: Light from behind the surface is being subtracted. Keep the cosine from going below 0.
translations:
  zh:
    title: 给天空加权
    task: 这个白球处在一张 `W` × `H` 个纹素的全景图中。着色器现在只是对所有纹素取平均，所以球看上去是平的。请让 `E` 等于法线为 `n` 处的辐照度。每个纹素从方向 `l` 送来辐射亮度 `L`。
    hints:
      - 把 `L` 乘以 `n` 与 `l` 夹角的余弦，再乘以纹素的立体角。来自背面的光记为 0。
      - 纹素的高是 `PI / H`；宽在地平线上是 `2.0 * PI / W`，在别处还要乘以 `cos(elevation)`。
    words:
      The top and the bottom are too bright. Texels near the poles cover less of the sky.:
        顶部和底部太亮了。靠近两极的纹素覆盖的天空更小。
      Light from behind the surface is being subtracted. Keep the cosine from going below 0.:
        来自表面背后的光被减掉了。不要让余弦小于 0。
      the ball: 白球
      another sky: 另一片天空
