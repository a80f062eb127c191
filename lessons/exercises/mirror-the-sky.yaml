title: Mirror the sky
canvas: {size: [320, 320]}
state: {eye_x: 0, eye_y: 0.5}
camera: {eye: [eye_x, eye_y, 3]}
geometry: sphere
uniforms: {u_eye: eye}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_eye;
    varying vec3 v_position, v_normal;

    vec3 sky(vec3 way) {
      way = normalize(way);
      vec3 air = mix(vec3(1.0, 0.7, 0.4), vec3(0.1, 0.3, 0.9), way.y);
      vec3 ground = vec3(0.25, 0.4, 0.2) + 0.2 * way.z;
      return mix(ground, air, smoothstep(-0.05, 0.05, way.y - 0.1 * sin(8.0 * way.x)));
    }

    void main() {
      vec3 n = normalize(v_normal), d = normalize(v_position - u_eye);
      // Bounce the ray d off the surface.
      // 在这里让视线 d 从表面反弹出去。
      vec3 way = d;
      gl_FragColor = vec4(sky(way), 1.0);
    }

exercise:
  task: |
    Like a cube map, `sky` gives the colour that lies in a direction. The ray `d` from the eye now goes straight
    through the ball. Make the ball a mirror. Can you do it without `reflect`?
  solution: solutions/mirror-the-sky.yaml
  practice: true
  parts:
    - {name: the reflection, points: 0.5, steps: []}
    - {name: from elsewhere, points: 0.5, hidden: true, steps: [{set: {eye_x: 1.5, eye_y: -1}}, {set: {eye_x: -1, eye_y: 2}}]}
  hints:
    - The part of `d` along the normal is `dot(d, n) * n`.
    - A bounce reverses that part, and leaves the rest alone.
  mistakes:
    - change: ["2.0 * dot(d, n)", "dot(d, n)"]
      advice: The ray now slides along the surface. Subtract its part along the normal twice.
    - change: ["d - 2.0 * dot(d, n) * n", "2.0 * dot(d, n) * n - d"]
      advice: That is the reflection of a ray that leaves the surface. The ray d arrives at it.
translations:
  zh:
    title: 映出天空
    task: 函数 `sky` 和立方体贴图一样，给出某个方向上的颜色。现在，来自眼睛的视线 `d` 径直穿过了球。请把球变成镜面。不用 `reflect`，你能做到吗？
    hints:
      - '`d` 沿法线的分量是 `dot(d, n) * n`。'
      - 反弹只是把这个分量反过来，其余部分不变。
    words:
      The ray now slides along the surface. Subtract its part along the normal twice.:
        视线现在贴着表面滑过去了。沿法线的分量要减去两次。
      That is the reflection of a ray that leaves the surface. The ray d arrives at it.:
        你反射的是一条离开表面的视线，而 d 是射向表面的。
      the reflection: 反射
      from elsewhere: 从别处看
