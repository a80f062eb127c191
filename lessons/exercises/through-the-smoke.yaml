title: Through the smoke
canvas: {size: [320, 320]}
geometry: quad
state: {thickness: 4}
uniforms: {u_thickness: thickness}
shaders:
  fragment: |
    precision highp float;
    uniform float u_thickness;
    varying vec3 v_position;

    float puff(vec3 p, vec3 middle) { return u_thickness * smoothstep(0.0, 0.3, 0.65 - distance(p, middle)); }

    void main() {
      vec4 sum = vec4(0.0);
      float h = 2.0 / 16.0;
      for (float k = 0.5; k < 16.0; k++) {
        vec3 p = vec3(v_position.xy, 1.0 - k * h);
        float orange = puff(p, vec3(-0.2, -0.15, 0.4)), blue = puff(p, vec3(0.2, 0.15, -0.4));
        vec3 c = orange > blue ? vec3(1.0, 0.55, 0.2) : vec3(0.2, 0.6, 1.0);
        float alpha = 1.0 - exp(-h * (orange + blue));
        // Let the nearer smoke hide this step.
        // 让更近的烟雾挡住这一步。
        sum += alpha * vec4(c, 1.0);
      }
      gl_FragColor = vec4(sum.rgb, 1.0);
    }

exercise:
  task: |
    The ray goes from front to back, and the orange puff is the nearer. But every step adds its light in full, so the
    smoke glares. Count each step only as far as the steps before it let it through.
  solution: solutions/through-the-smoke.yaml
  practice: true
  parts:
    - {name: the two puffs, points: 0.5, steps: []}
    - {name: thinner smoke, points: 0.5, hidden: true, steps: [{set: {thickness: 1.5}}]}
  hints:
    - "`sum.a` is the share of the light that the earlier steps stop."
  mistakes:
    - change: ["(1.0 - sum.a) * alpha", "(1.0 - alpha) * alpha"]
      advice: It is the earlier steps that hide this one. Their opacity is sum.a, and alpha is only this step's.
translations:
  zh:
    title: 穿过烟雾
    task: 光线从前往后走，橙色的那团烟离我们更近。可现在每一步的光都被全额累加，烟雾亮得刺眼。请让每一步只计入能穿过前面各步的那部分光。
    hints:
      - "`sum.a` 是前面各步已经挡掉的光的比例。"
    words:
      It is the earlier steps that hide this one. Their opacity is sum.a, and alpha is only this step's.:
        挡住这一步的是前面各步。它们的不透明度是 sum.a，而 alpha 只是这一步自己的。
      the two puffs: 两团烟
      thinner smoke: 更稀薄的烟
