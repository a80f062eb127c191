title: Debugging a shader
article: texts/debugging-a-shader.md
canvas: {size: [400, 400]}
geometry: quad
state: {size: 0.5, guarded: true}
uniforms: {u_size: size, u_guarded: guarded}
shaders:
  fragment: |
    precision highp float;
    uniform float u_size;
    uniform bool u_guarded;
    varying vec2 v_uv;

    void main() {
      vec2 p = 2.0 * v_uv - 1.0;
      float radius = length(p) / u_size;
      float squared = 1.0 - radius * radius;
      if (u_guarded) squared = max(squared, 0.0);
      float height = sqrt(squared);
      vec3 sky = mix(vec3(0.9, 0.4, 0.3), vec3(0.1, 0.2, 0.5), v_uv.y);
      vec3 sun = vec3(1.0, 0.9, 0.4);
      gl_FragColor = vec4(mix(sky, sun, height), 1.0);
    }
controls:
  - {type: slider, label: Size, bind: size, min: 0.1, max: 1}
  - {type: toggle, label: Guard the square root, bind: guarded}
checks:
  - name: at 0.6 of its radius the dome is 0.8 high, and beyond it there is only sky
    steps:
      - expect: {pixel: [260, 200], color: [0.9, 0.78, 0.4]}
      - expect: {pixel: [360, 200], color: [0.5, 0.3, 0.4]}
translations:
  zh:
    title: 调试着色器
    article: texts/debugging-a-shader.zh.md
    words:
      Size: 大小
      Guard the square root: 开方前先排除负数
