title: Add a highlight
canvas: {size: [320, 320]}
geometry: {shape: sphere, size: 3, segments: 64}
uniforms:
  u_eye: eye
  u_to_light: vec3(cos(time), 1, 2)
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_eye, u_to_light;
    varying vec3 v_position, v_normal;

    void main() {
      vec3 n = normalize(v_normal), l = normalize(u_to_light), v = normalize(u_eye - v_position);
      float specular = 0.0;
      gl_FragColor = vec4(vec3(0.1, 0.3, 0.7) * (0.2 + max(dot(n, l), 0.0)) + specular, 1.0);
    }

exercise:
  task: |
    Add Phong's highlight, with a shininess of 32.
  solution: solutions/add-a-highlight.yaml
  practice: true
  parts:
    - {name: the highlight}
    - {name: the exact shininess, points: 0.5, tolerance: 0.008}
    - {name: at other times, points: 0.5, hidden: true, tolerance: 0.008, steps: [{wait: 0.3}, {wait: 2.9}]}
  hints:
    - "`reflect(-l, n)` is the direction in which the light bounces off."
    - Take its dot product with `v`, keep it from going below 0, and use `pow(..., 32.0)`.
  mistakes:
    - change: ["reflect(-l, n)", "reflect(l, n)"]
      advice: reflect takes the ray that comes in, which is -l.
translations:
  zh:
    title: 加上高光
    task: 加上 Phong 高光，光泽度为 32。
    hints:
      - "`reflect(-l, n)` 是光反射出去的方向。"
      - 求它与 `v` 的点积，不让结果小于 0，再用 `pow(..., 32.0)`。
    words:
      reflect takes the ray that comes in, which is -l.:
        reflect 需要的是入射方向，也就是 -l。
      the highlight:
        高光
      the exact shininess:
        准确的光泽度
      at other times: 在其他时刻
