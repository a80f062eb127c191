title: A camera's three axes
canvas: {size: [400, 320], background: "#212745"}
camera: {eye: [7.5, 5.3, -3.3], target: [0, 1.6, 1.5], fov: 30}
state: {height: 1.5}
derived:
  e: vec3(0, height, 2.5)
  t: vec3(0)
  k: vec3(0, 1, 0)
  forward: normalize(t - e)
  right: normalize(cross(forward, k))
  upward: cross(right, forward)
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: grid, size: 5, segments: 5, edges: true}, transform: "rotate(90, 1, 0, 0)", color: "#3a4370", draw: {line_width: 1}}
  - {geometry: {primitive: line-strip, attributes: {position: [t, e, "vec3(e.x, 0, e.z)"]}}, color: "#8f9ac8", draw: {line_width: 1}}
  - {geometry: {shape: sphere, size: 0.2, segments: 12}, lit: false, objects: [{text: t, position: [0, -0.3]}]}
  - repeat: 4
    position: e
    derived: {tip: "choose(index, k, forward, right, upward)"}
    color: choose(index, silver, gold, tomato, turquoise)
    geometry: {primitive: lines, attributes: {position: [vec3(0), tip]}}
  - {text: e, position: "e + vec3(0, 0.15, 0.3)"}
  - {text: k, position: "e + 1.2 * k + vec3(0, 0, 0.1)", color: silver}
  - {text: f, position: "e + forward + vec3(0, 0.25, 0)", color: gold}
  - {text: r, position: e + 1.3 * right, color: tomato}
  - {text: u, position: "e + 1.2 * upward - vec3(0, 0, 0.1)", color: turquoise}
controls:
  - {type: slider, label: Height, bind: height, min: 0, max: 2.5, step: 0.05}
checks:
  - name: looking down at 45° leans the camera's up forward by 45°
    steps: [{set: {height: 2.5}}, {expect: "distance(upward, normalize(vec3(0, 1, -1))) < 0.001 and right.x > 0.999"}]
translations:
  zh: {title: 相机的三根轴, words: {Height: 视点高度}}
