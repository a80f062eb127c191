// For any "300 es" shader: #include "rays.glsl"
#pragma once

uniform mat4 u_to_world;  // The inverse of the view matrix.
uniform vec2 u_size;      // The picture's size in pixels.

const float NEAR = 0.001;  // A hit nearer than this is the surface that the ray has just left.
const float MISS = 1e9;    // A miss is further than any hit, so that min finds the first hit.

struct Ray { vec3 start, way; };  // The way is a unit vector.

Ray camera_ray(vec2 pixel) {
  vec2 at = (2.0 * pixel - u_size) / u_size.y;
  return Ray(u_to_world[3].xyz, normalize(mat3(u_to_world) * vec3(at, -2.5)));
}

float hit_floor(Ray ray) {
  float t = -ray.start.y / ray.way.y;
  return t > NEAR && t < MISS ? t : MISS;
}

// The ball is its centre, and then its radius.
float hit_sphere(Ray ray, vec4 ball) {
  vec3 m = ball.xyz - ray.start;
  float b = dot(m, ray.way);
  float h2 = dot(m, m) - b * b;
  float s2 = ball.w * ball.w - h2;
  if (s2 < 0.0) return MISS;
  float t = b - sqrt(s2);
  if (t < NEAR) t = b + sqrt(s2);
  return t < NEAR ? MISS : t;
}

// The floor's albedo. Its tiles fade to their mean far off, where they would be smaller than a pixel.
vec3 tiles(vec3 p) {
  float tile = mod(floor(p.x + 0.5) + floor(p.z + 0.5), 2.0) - 0.5;
  return vec3(0.56, 0.52, 0.46) * (1.0 + 0.7 * tile * (1.0 - smoothstep(4.0, 14.0, length(p))));
}

vec4 on_screen(vec3 light) {
  return vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
