title: Quaternions
article: texts/quaternions.md
canvas: {size: [400, 400], background: "#212745"}
camera: {eye: [0.8, 1, 5]}
interaction: drag-orbit
state: {way: 2, angle: 150, share: 0.3}
derived:
  axis: normalize(vec3(0, 0.3, 1))
  start: quaternion(0, axis)
  end: quaternion(angle, axis)
functions:
  quaternion: {of: [deg, n], is: "vec4(sin(radians(deg) / 2) * n, cos(radians(deg) / 2))"}
  turned: {of: [q, v], is: "v + 2 * q.w * cross(q.xyz, v) + 2 * cross(q.xyz, cross(q.xyz, v))"}
  column: {of: [q, x, y, z], is: "vec4(turned(q, vec3(x, y, z)), 0)"}
  matrix: {of: [q], is: "mat4(column(q, 1, 0, 0), column(q, 0, 1, 0), column(q, 0, 0, 1), vec4(0, 0, 0, 1))"}
  nearer: {of: [a, b], is: "-b if dot(a, b) < 0 else b"}
  arc: {of: [a, b, u, omega], is: (sin((1 - u) * omega) * a + sin(u * omega) * b) / sin(omega)}
  slerp: {of: [a, b, u], is: "a if dot(a, b) > 0.99999 else arc(a, b, u, acos(dot(a, b)))"}
  pose:
    of: [u]
    is: choose(way, (1 - u) * matrix(start) + u * matrix(end),
      matrix(normalize(mix(start, nearer(start, end), u))),
      matrix(slerp(start, nearer(start, end), u)))
objects:
  - {geometry: {file: models/walker.glb, size: 2.6}, transform: pose(share)}
  - {repeat: 13, geometry: {shape: sphere, size: 0.1, segments: 8}, position: "(pose(index / 12) * vec4(0, 1.6, 0, 1)).xyz", color: gold}
controls:
  - {type: slider, label: Share of the way, bind: share, min: 0, max: 1, step: 0.01}
  - {type: slider, label: Angle at the end, bind: angle, min: 0, max: 350, step: 10}
  - {type: choice, label: Interpolate, bind: way, options: [Matrices, Along the chord, Along the arc]}
checks:
  - name: a third of a turn about the diagonal takes x to y
    steps: [{expect: "distance(turned(quaternion(120, normalize(vec3(1))), vec3(1, 0, 0)), vec3(0, 1, 0)) < 1e-9"}]
  - name: the arc turns at a steady rate, and the shorter way
    steps:
      - expect: distance(pose(0.2) * vec4(1), rotate(30, axis) * vec4(1)) < 1e-9
      - set: {angle: 300}
      - expect: distance(pose(0.5) * vec4(1), rotate(-30, axis) * vec4(1)) < 1e-9
translations:
  zh:
    title: 四元数
    article: texts/quaternions.zh.md
    words:
      Share of the way: 走过的比例
      Angle at the end: 终点的角度
      Interpolate: 插值方式
      Matrices: 对矩阵插值
      Along the chord: 沿弦插值
      Along the arc: 沿弧插值
