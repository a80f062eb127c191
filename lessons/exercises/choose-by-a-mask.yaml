title: Choose by a mask
canvas: {size: [320, 320]}
geometry: quad
textures:
  card: images/card.png
  stripes: {size: [16, 1], color: gold if texel.x % 2 == 0 else purple, filter: nearest}
  disc: {size: [64, 64], color: "vec3(clamp(2 - 4 * distance(uv, vec2(0.5)), 0, 1))"}
state: {strength: 1}
uniforms: {u_card: card, u_stripes: stripes, u_mask: disc, u_strength: strength}
controls: [{type: slider, label: Strength, bind: strength, min: 0, max: 1}]
shaders:
  fragment: |
    precision mediump float;
    uniform sampler2D u_card, u_stripes, u_mask;
    uniform float u_strength;
    varying vec2 v_uv;

    void main() {
      vec3 card = texture2D(u_card, v_uv).rgb;
      vec3 stripes = texture2D(u_stripes, v_uv).rgb;
      float mask = u_strength * texture2D(u_mask, v_uv).r;
      // Bring in the stripes here.
      // 在这里把条纹加进来。
      vec3 color = card * mask;
      gl_FragColor = vec4(color, 1.0);
    }

exercise:
  task: |
    The card fades into black. Make it fade into the stripes instead: all card where `mask` is 1, all stripes where
    it is 0, and in proportion between.
  solution: solutions/choose-by-a-mask.yaml
  practice: true
  parts:
    - {name: the soft edge, points: 0.5, steps: []}
    - {name: at another strength, points: 0.5, hidden: true, steps: [{set: {strength: 0.55}}]}
  hints:
    - The card's share is `mask`. The two shares must add up to 1.
    - "`mix(a, b, t)` is a when t is 0, and b when t is 1."
  mistakes:
    - change: ["mix(stripes, card, mask)", "mix(card, stripes, mask)"]
      advice: The two are swapped. The first argument of mix is what you get at 0.
    - change: ["mix(stripes, card, mask)", "stripes + card * mask"]
      advice: The stripes are added in full. Where the card comes in, they must give way.
translations:
  zh:
    title: 用遮罩作选择
    task: 卡片现在渐变成黑色。请让它渐变成条纹：`mask` 为 1 处全是卡片，为 0 处全是条纹，中间按比例过渡。
    hints:
      - 卡片所占的比例是 `mask`，两者的比例之和应当是 1。
      - "`mix(a, b, t)` 在 t 为 0 时是 a，为 1 时是 b。"
    words:
      The two are swapped. The first argument of mix is what you get at 0.:
        两者写反了。mix 的第一个参数是比例为 0 时的结果。
      The stripes are added in full. Where the card comes in, they must give way.:
        条纹被原样加了上去。卡片占得越多，条纹就该占得越少。
      the soft edge: 柔和的边缘
      at another strength: 其他强度
      Strength: 强度
