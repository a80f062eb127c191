// Darkens what the light cannot see. It works with the default vertex shader.
precision highp float;
uniform mat4 u_light_camera;  // from the world to the light's clip space
uniform sampler2D u_shadow_map;
uniform float u_bias;
varying vec3 v_position;
varying vec4 v_color;

void main() {
  vec4 clip = u_light_camera * vec4(v_position, 1.0);
  vec3 seen = clip.xyz / clip.w * 0.5 + 0.5;  // xy: where in the map; z: how deep
  // The map holds the nearest depth. If this point is deeper, something is in the way.
  bool shaded = seen.z > texture2D(u_shadow_map, seen.xy).r + u_bias;
  gl_FragColor = vec4(v_color.rgb * (shaded ? 0.7 : 1.0), 1.0);
}
