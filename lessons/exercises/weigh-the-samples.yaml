title: Weigh the samples
canvas: {size: [320, 320]}
geometry: quad
state: {glow: [0.9, 0.45, 0.1]}
uniforms: {u_glow: glow}
shaders:
  fragment: |
    precision highp float;
    #include "sampling.glsl"
    uniform vec3 u_glow;
    varying vec2 v_uv;

    vec3 sky(vec3 l) { return vec3(0.05, 0.1, 0.25) + 2.0 * u_glow * smoothstep(0.3, 0.9, dot(l, vec3(0.8, 0.6, 0.0))); }

    void main() {
      vec2 at = 2.2 * v_uv - 1.1;
      if (length(at) > 1.0) discard;
      vec3 n = vec3(at, sqrt(1.0 - dot(at, at))), sum = vec3(0.0);
      for (float k = 0.0; k < 48.0; k++) {
        float height = (k + 0.5) / 48.0;
        vec3 l = leaning(n, vec3(0.0, 0.0, 1.0), 1.0 - height * height, k * GOLDEN_ANGLE);
        sum += sky(l);
      }
      gl_FragColor = vec4(sum / 48.0, 1.0);
    }

exercise:
  task: |
    The 48 directions `l` are spread evenly over the dome round the normal `n`. Weigh each sample so that their mean
    is the radiance of a matte ball whose albedo is 1.
  solution: solutions/weigh-the-samples.yaml
  practice: true
  parts:
    - {name: an orange glow, points: 0.5, steps: []}
    - {name: a green glow, points: 0.5, hidden: true, steps: [{set: {glow: [0.1, 0.9, 0.4]}}]}
  hints:
    - 'Light that arrives at a slant counts for less.'
    - 'The dome has the area 2π, and the BRDF is 1/π.'
  mistakes:
    - change: ["2.0 * dot(n, l) * sky(l)", "dot(n, l) * sky(l)"]
      advice: The cosine is right, but under an evenly white sky this ball would be only half as bright as the sky.
translations:
  zh:
    title: 给样本加权
    task: '48 个方向 `l` 均匀分布在法线 `n` 周围的半球上。请给每个样本加权，使它们的平均值等于反照率为 1 的漫反射球的辐射亮度。'
    hints:
      - '斜着射来的光，贡献要小一些。'
      - '半球的面积是 2π，BRDF 是 1/π。'
    words:
      The cosine is right, but under an evenly white sky this ball would be only half as bright as the sky.:
        余弦用对了，但若天空是均匀的白色，这个球只有天空的一半亮。
      an orange glow: 橙色的光
      a green glow: 绿色的光
