# The shadow of a disc on a floor at the depth 0.9, from a map of 15 by 10 texels.
title: Four ways to read a shadow map
canvas: {size: [360, 240]}
geometry: quad
state: {way: 0}
uniforms: {u_way: way}
shaders:
  fragment: |
    precision highp float;
    uniform int u_way;
    varying vec2 v_uv;
    float stored(vec2 texel) { return distance(texel, vec2(7.0, 4.5)) < 3.3 ? 0.3 : 1.0; }
    float between(vec2 at, bool compares) {
      vec2 low = floor(at - 0.5), f = fract(at - 0.5);
      vec4 four = vec4(stored(low), stored(low + vec2(1, 0)), stored(low + vec2(0, 1)), stored(low + 1.0));
      if (compares) four = step(0.9, four);
      return mix(mix(four.x, four.y, f.x), mix(four.z, four.w, f.x), f.y);
    }
    void main() {
      vec2 at = v_uv * vec2(15.0, 10.0), edge = abs(fract(at) - 0.5);
      float nine = 0.0;
      for (float k = 0.5; k < 9.0; k++) nine += between(at + floor(vec2(mod(k, 3.0), k / 3.0)) - 1.0, true) / 9.0;
      float lit = u_way == 0 ? step(0.9, stored(floor(at))) : u_way == 1 ? step(0.9, between(at, false)) : u_way == 2 ? between(at, true) : nine;
      gl_FragColor = vec4(mix(vec3(0.25, 0.27, 0.42), vec3(0.95, 0.88, 0.75), lit) - 0.07 * step(0.47, max(edge.x, edge.y)), 1.0);
    }
controls:
  - {type: choice, label: Read, bind: way, options: [One texel, Filter the depths, Filter the answers, Nine such reads]}
translations:
  zh:
    title: 阴影贴图的四种读法
    words: {Read: 读法, One texel: 一个纹素, Filter the depths: 对深度插值, Filter the answers: 对比较结果插值, Nine such reads: 这样读九次}
