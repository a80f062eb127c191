// Light from far away, such as the sun's: it comes from the same direction everywhere.
attribute vec4 a_position, a_normal;
uniform mat4 u_mvp;
uniform mat3 u_normal_matrix;  // Turns normals with the object, and keeps them upright if it is stretched.
uniform vec3 u_to_light, u_color, u_ambient;
varying vec4 v_color;

void main() {
  gl_Position = u_mvp * a_position;
  // 1 where the surface faces the light, 0 where the light only grazes it or is behind it.
  float facing = max(dot(normalize(u_normal_matrix * a_normal.xyz), normalize(u_to_light)), 0.0);
  v_color = vec4(u_color * facing + u_ambient, 1.0);
}
