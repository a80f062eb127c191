// Phong's model: ambient + diffuse + specular. It works with the default vertex shader.
precision mediump float;
uniform vec3 u_lamp, u_eye, u_surface, u_light;
uniform float u_shininess;
varying vec3 v_position, v_normal;

void main() {
  vec3 normal = normalize(v_normal);
  vec3 to_light = normalize(u_lamp - v_position);
  vec3 to_eye = normalize(u_eye - v_position);
  float diffuse = max(dot(normal, to_light), 0.0);
  // The highlight is brightest where the light would bounce straight into the eye.
  float mirrored = max(dot(reflect(-to_light, normal), to_eye), 0.0);
  float specular = pow(mirrored, u_shininess) * smoothstep(0.0, 0.1, diffuse);
  gl_FragColor = vec4(u_surface * 0.12 + u_light * (u_surface * diffuse + 0.7 * specular), 1.0);
}
