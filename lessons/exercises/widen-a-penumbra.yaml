title: Widen a penumbra
canvas: {size: [320, 320]}
geometry: quad
textures:
  depths: {size: [64, 64], filter: nearest, color: "0.9 - 0.75 * uv.y if abs(uv.x - 0.5) < 0.2 else 1"}
state: {own: 0.95, lamp: 0.12}
uniforms: {u_depths: depths, u_own: own, u_lamp: lamp}
shaders:
  fragment: |
    precision highp float;
    uniform sampler2D u_depths;
    uniform float u_own, u_lamp;
    varying vec2 v_uv;

    void main() {
      // The plank runs up the middle of the map, so the search for a blocker needs only one read.
      float blocker = texture2D(u_depths, vec2(0.5, v_uv.y)).r;
      // Work out the penumbra's whole width here.
      // 在这里算出半影的总宽度。
      float width = 0.02;
      float across = (abs(v_uv.x - 0.5) - 0.2) / max(width, 0.001);
      float lit = smoothstep(-0.5, 0.5, across);
      gl_FragColor = vec4(mix(vec3(0.1, 0.12, 0.3), vec3(1.0, 0.9, 0.7), lit), 1.0);
    }

exercise:
  task: |
    A plank rises from the floor toward a lamp, whose width is `u_lamp`. The plank is `blocker` away from the lamp, and
    the floor is `u_own` away. The shadow's edge is now equally soft all along. Give the penumbra its true `width`.
  solution: solutions/widen-a-penumbra.yaml
  practice: true
  parts:
    - {name: the plank's shadow, points: 0.5, steps: []}
    - {name: another lamp and floor, points: 0.5, hidden: true, steps: [{set: {own: 1.6, lamp: 0.2}}]}
  hints:
    - Draw lines from both ends of the lamp, past the plank's edge, to the floor. They make two similar triangles.
    - One triangle has the lamp as its base, and the height `blocker`. The other has the penumbra as its base, and the gap as its height.
  mistakes:
    - change: ["(u_own - blocker) / blocker", "(u_own - blocker) / u_own"]
      advice: The triangles meet at the plank, so divide by the plank's distance from the lamp.
    - change: ["(u_own - blocker) / blocker", "u_own / blocker"]
      advice: The lower triangle reaches only from the plank to the floor. Its height is the gap between them.
translations:
  zh:
    title: 让半影变宽
    task: 一块木板从地面斜着伸向一盏宽度为 `u_lamp` 的灯。木板到灯的距离是 `blocker`，地面到灯的距离是 `u_own`。现在阴影的边缘处处一样柔和，请算出半影真正的宽度 `width`。
    hints:
      - 从灯的两端各画一条线，擦过木板的边缘落到地面，就得到两个相似三角形。
      - 一个三角形以灯为底，高为 `blocker`；另一个以半影为底，高为木板与地面的间距。
    words:
      The triangles meet at the plank, so divide by the plank's distance from the lamp.:
        两个三角形的公共顶点在木板上，所以应当除以木板到灯的距离。
      The lower triangle reaches only from the plank to the floor. Its height is the gap between them.:
        下面的三角形只从木板延伸到地面，它的高是两者的间距。
      the plank's shadow: 木板的阴影
      another lamp and floor: 换一盏灯和一个地面
