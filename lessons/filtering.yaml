title: Between the texels
article: texts/filtering.md
canvas: {size: [400, 400]}
geometry: quad
textures:
  blocky: &tiny
    size: [4, 4]
    filter: nearest
    data: [navy, navy, teal, white, navy, red, yellow, teal, teal, blue, white, navy, gold, teal, navy, navy]
  smooth: {<<: *tiny, filter: linear}
state: {filter: 2}
uniforms: {u_blocky: blocky, u_smooth: smooth, u_filter: filter}
shaders:
  fragment: |
    precision mediump float;
    uniform sampler2D u_blocky, u_smooth;
    uniform int u_filter;
    varying vec2 v_uv;
    const float SIZE = 4.0;

    vec4 texel(vec2 number) {
      return texture2D(u_blocky, (number + 0.5) / SIZE);
    }

    vec4 bilinear(vec2 uv) {
      vec2 place = uv * SIZE - 0.5;
      vec2 first = floor(place);
      vec2 t = place - first;
      vec4 below = mix(texel(first), texel(first + vec2(1, 0)), t.x);
      vec4 above = mix(texel(first + vec2(0, 1)), texel(first + vec2(1, 1)), t.x);
      return mix(below, above, t.y);
    }

    void main() {
      if (u_filter == 0) gl_FragColor = texture2D(u_blocky, v_uv);
      else if (u_filter == 1) gl_FragColor = texture2D(u_smooth, v_uv);
      else gl_FragColor = bilinear(v_uv);
    }
controls:
  - {type: choice, label: Filter, bind: filter, options: [Nearest, Linear, Linear by hand]}
checks:
  - name: the middle is the average of red, yellow, blue and white, by hand and on the GPU
    steps:
      - expect: {pixel: [200, 200], color: [0.75, 0.5, 0.5]}
      - set: {filter: 1}
      - expect: {pixel: [200, 200], color: [0.75, 0.5, 0.5]}
  - name: the nearest filter keeps a texel's colour up to its corner
    steps: [{set: {filter: 0}}, {expect: {pixel: [197, 203], color: red}}]
translations:
  zh:
    title: 纹理过滤
    article: texts/filtering.zh.md
    words: {Filter: 过滤方式, Nearest: 最近邻, Linear: 线性, Linear by hand: 手写的线性过滤}
