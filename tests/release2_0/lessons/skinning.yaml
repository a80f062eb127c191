title: Skinning
canvas: {size: [400, 320], background: "#212745"}
camera: {eye: [0.9, 1.3, 5.6], target: [0.9, 0.8, 0]}
interaction: drag-orbit
state: {bend: 70, twists: false}
geometry: {file: models/arm.glb}
# Each clip turns the elbow through 180 degrees in one second.
animation:
  - {clip: Bend, time: bend / 180, loop: false, weight: 0 if twists else 1}
  - {clip: Twist, time: bend / 180, loop: false, weight: 1 if twists else 0}
uniforms: {u_mvp: mvp, u_joints: joint_matrices}
shaders:
  vertex: |
    attribute vec4 a_position;
    attribute vec3 a_normal;
    attribute vec4 a_joints;
    attribute vec4 a_weights;
    uniform mat4 u_joints[2];
    uniform mat4 u_mvp;
    varying vec3 v_normal;
    varying vec3 v_color;

    void main() {
      vec4 w = a_weights;
      mat4 skin = w.x * u_joints[int(a_joints.x)] + w.y * u_joints[int(a_joints.y)]
                + w.z * u_joints[int(a_joints.z)] + w.w * u_joints[int(a_joints.w)];
      gl_Position = u_mvp * skin * a_position;
      v_normal = (skin * vec4(a_normal, 0.0)).xyz;
      v_color = mix(vec3(0.25, 0.9, 0.8), vec3(1.0, 0.4, 0.3), w.y);
    }
controls:
  - {type: slider, label: Angle, bind: bend, min: 0, max: 175, step: 5}
  - {type: toggle, label: Twist, bind: twists}
checks:
  - name: the forearm leaves its place, and stands above the elbow
    steps:
      - set: {bend: 90}
      - expect: {pixel: [320, 215], color: "#212745"}
      - expect: {pixel: [207, 105], color: [0.82, 0.33, 0.25], tolerance: 0.06}
      - set: {bend: 0}
      - expect: {pixel: [207, 105], color: "#212745"}
