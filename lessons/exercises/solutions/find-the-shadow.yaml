title: Find the shadow (solution)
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
          vec3 seen = clip.xyz / clip.w * 0.5 + 0.5;
          bool shaded = seen.z > texture2D(u_depths, seen.xy).r + 0.02;
          gl_FragColor = vec4(v_color.rgb * (shaded ? 0.4 : 1.0), 1.0);
        }
