// A picture made from nothing but each pixel's position.
precision highp float;
uniform vec2 u_viewport;  // in the same pixels as gl_FragCoord
uniform vec2 u_mouse;     // 0..1 across the canvas, y up
uniform float u_time, u_rings;

void main() {
  // Dividing both axes by the height keeps circles round on any canvas.
  vec2 offset = (gl_FragCoord.xy - u_mouse * u_viewport) / u_viewport.y;
  float radius = length(offset);
  float wave = 0.5 + 0.5 * cos(6.2832 * (radius * u_rings - u_time));
  vec3 hue = 0.55 + 0.45 * cos(6.2832 * (radius * 0.6 + vec3(0.0, 0.15, 0.35)));
  float fade = exp(-1.3 * radius);
  gl_FragColor = vec4(hue * mix(0.25, 1.0, wave) * fade, 1.0);
}
