title: Choose by a mask (solution)
canvas: {size: [320, 320]}
geometry: quad
textures:
  card: ../images/card.png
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
      vec3 color = mix(stripes, card, mask);
      gl_FragColor = vec4(color, 1.0);
    }
