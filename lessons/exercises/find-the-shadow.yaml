title: Find the shadow
canvas: {size: [320, 320]}
camera: {eye: [0, 6, 4.5]}
textures: {depths: {size: [256, 256], format: depth}}
state: {lamp_x: 1}
derived:
  lamp: [lamp_x, 5, -1]
  light_camera: perspective(80, 1, 2, 10) * look_at(lamp, vec3(0), vec3(0, 1, 0))
objects:
  - {geometry: {shape: quad, size: 4.5}, transform: "rotate(-90, 1, 0, 0)", color: wheat}
  - {geometry: {shape: quad, size: 1.4}, position: [0, 1, 0], transform: "rotate(-90, 1, 0, 0)", color: tomato}
passes:
  - {target: depths, camera: {fov: 80, near: 2, far: 10, eye: lamp}}
  - uniforms: {u_light_camera: light_camera, u_depths: depths}
    shaders:
      fragment: |
        precision highp float;
        uniform mat4 u_light_camera;
        uniform sampler2D u_depths;
        varying vec3 v_position;
        varying vec4 v_color;

        void main() {
          vec4 clip = u_light_camera * vec4(v_position, 1.0);
          // Turn clip into a place in the map, and a depth.
          // 在这里把 clip 换算成贴图中的位置和深度。
          vec3 seen = vec3(0.0);
          bool shaded = seen.z > texture2D(u_depths, seen.xy).r + 0.02;
          gl_FragColor = vec4(v_color.rgb * (shaded ? 0.4 : 1.0), 1.0);
        }

exercise:
  task: |
    The shadow map is drawn, and the comparison is ready, but every fragment looks in the map's corner. From `clip`,
    the point in the lamp's clip space, work out `seen`. Its `xy` is the place in the map, and its `z` is the point's
    own depth.
  solution: solutions/find-the-shadow.yaml
  practice: true
  parts:
    - {name: the shadow, points: 0.5, steps: []}
    - {name: with the lamp elsewhere, points: 0.5, hidden: true, steps: [{set: {lamp_x: -1.5}}, {set: {lamp_x: 0.3}}]}
  hints:
    - The pipeline divides only `gl_Position` by its `w`. Here you must do that yourself.
    - The division gives three numbers from −1 to 1. The map wants all three from 0 to 1.
  mistakes:
    - change: ["clip.xyz / clip.w", "clip.xyz"]
      advice: The perspective division is missing. Divide by clip.w first.
translations:
  zh:
    title: 找到阴影
    task: 阴影贴图已经画好，深度比较也写好了，可是每个片元查的都是贴图的一角。`clip` 是这个点在灯的裁剪空间中的坐标，请由它求出 `seen`：`xy` 是它在贴图中的位置，`z` 是它自己的深度。
    hints:
      - 管线只会对 `gl_Position` 做透视除法，这里要你自己除以 `w`。
      - 除完得到三个 −1 到 1 之间的数，而贴图要求三个数都在 0 到 1 之间。
    words:
      The perspective division is missing. Divide by clip.w first.:
        少了透视除法。请先除以 clip.w。
      the shadow: 阴影
      with the lamp elsewhere: 灯在别处
