// u_picked_face is the face to whiten; 0 asks for each face's number in alpha instead.
attribute vec4 a_position, a_color;
attribute float a_face;
uniform mat4 u_mvp;
uniform int u_picked_face;
varying vec4 v_color;

void main() {
  gl_Position = u_mvp * a_position;
  vec3 color = int(a_face) == u_picked_face ? vec3(1.0) : a_color.rgb;
  // A channel holds a byte, so n / 255 comes back as exactly n.
  v_color = vec4(color, u_picked_face == 0 ? a_face / 255.0 : 1.0);
}
