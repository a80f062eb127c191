title: Aim the camera (solution)
canvas: {size: [320, 320]}
geometry: cube
uniforms:
  u_eye: vec3(4 * sin(time + 0.5), 2 + sin(2 * time), 4 * cos(time + 0.5))
  u_projection: ortho(-2, 2, -2, 2, -10, 10)
shaders:
  vertex: |
    attribute vec4 a_position;
    uniform vec3 u_eye;
    uniform mat4 u_projection;
    varying vec4 v_color;

    void main() {
      vec3 f = normalize(-u_eye);
      vec3 r = normalize(cross(f, vec3(0.0, 1.0, 0.0)));
      vec3 u = cross(r, f);
      vec3 arrow = a_position.xyz - u_eye;
      gl_Position = u_projection * vec4(dot(r, arrow), dot(u, arrow), -dot(f, arrow), 1.0);
      v_color = a_position * 0.5 + 0.5;
    }
