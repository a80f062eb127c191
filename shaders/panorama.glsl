// An equirectangular picture of all directions, for any shader: #include "panorama.glsl"
#pragma once

const vec2 PANORAMA_SPAN = vec2(6.2831853, 3.14159265);

// The direction that the picture shows at uv. Its middle looks along -z.
vec3 direction_at(vec2 uv) {
  vec2 angle = (uv - 0.5) * PANORAMA_SPAN;
  return vec3(cos(angle.y) * sin(angle.x), sin(angle.y), -cos(angle.y) * cos(angle.x));
}

// Where the picture shows the unit vector l.
vec2 place_of(vec3 l) {
  return 0.5 + vec2(atan(l.x, -l.z), asin(clamp(l.y, -1.0, 1.0))) / PANORAMA_SPAN;
}

// Light as the screen shows it, after Reinhard's curve and gamma correction.
vec4 on_screen(vec3 light) {
  return vec4(pow(light / (1.0 + light), vec3(1.0 / 2.2)), 1.0);
}
