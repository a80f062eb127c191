// Moves every vertex by one matrix.
attribute vec4 a_position;  // Given only x and y, a vec4 attribute gets z = 0 and w = 1.
uniform mat4 u_mvp;         // projection * view * model

void main() {
  gl_Position = u_mvp * a_position;
}
