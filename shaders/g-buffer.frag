#version 300 es
// Stores what lighting needs, for a later pass to read.
precision highp float;
in vec4 v_color;
in vec3 v_normal, v_position;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 normal;
layout(location = 2) out vec4 position;

void main() {
  color = v_color;
  normal = vec4(normalize(v_normal), 1.0);
  position = vec4(v_position, 1.0);
}
