// Fades into the fog's colour between two distances.
precision mediump float;
uniform vec3 u_fog_color;
uniform vec2 u_fog_range;  // where the fog starts, and where it hides everything
varying vec4 v_color;
varying float v_distance;

void main() {
  float clear = clamp((u_fog_range.y - v_distance) / (u_fog_range.y - u_fog_range.x), 0.0, 1.0);
  gl_FragColor = vec4(mix(u_fog_color, v_color.rgb, clear), 1.0);
}
