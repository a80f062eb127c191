#version 300 es
precision highp float;
#include "rays.glsl"
uniform highp sampler2D u_mesh;
uniform bool u_smooth, u_bounded, u_cost;
out vec4 color;

const vec3 SUN = vec3(-0.48, 0.8, 0.36), SKY = vec3(0.45, 0.65, 0.9);
const vec4 BOUND = vec4(0.0, 1.0, 0.0, 1.05);
int tests = 0;

vec3 stored(int column, int triangle) {
  return texelFetch(u_mesh, ivec2(column, triangle), 0).xyz;
}

// Gives t, and the shares u and v of the corners b and c.
vec3 hit_triangle(Ray ray, vec3 a, vec3 b, vec3 c) {
  vec3 N = cross(b - a, c - a);
  float t = dot(a - ray.start, N) / dot(ray.way, N);
  vec3 q = ray.start + t * ray.way - a;
  float u = dot(cross(q, c - a), N) / dot(N, N);
  float v = dot(cross(b - a, q), N) / dot(N, N);
  bool is_inside = u >= 0.0 && v >= 0.0 && u + v <= 1.0;
  return vec3(is_inside && t > NEAR ? t : MISS, u, v);
}

vec3 hit_mesh(Ray ray, out int which) {
  vec3 nearest = vec3(MISS);
  which = 0;
  if (u_bounded && hit_sphere(ray, BOUND) == MISS) return nearest;
  for (int k = 0; k < textureSize(u_mesh, 0).y; k++) {
    vec3 hit = hit_triangle(ray, stored(0, k), stored(1, k), stored(2, k));
    if (hit.x < nearest.x) { nearest = hit; which = k; }
    tests++;
  }
  return nearest;
}

vec3 normal_at(int k, float u, float v) {
  if (!u_smooth) return normalize(cross(stored(1, k) - stored(0, k), stored(2, k) - stored(0, k)));
  return normalize((1.0 - u - v) * stored(3, k) + u * stored(4, k) + v * stored(5, k));
}

vec3 seen_along(Ray ray) {
  int k;
  vec3 hit = hit_mesh(ray, k);
  float t = min(hit.x, hit_floor(ray));
  if (t == MISS) return SKY;
  vec3 p = ray.start + t * ray.way;
  vec3 n = t == hit.x ? normal_at(k, hit.y, hit.z) : vec3(0.0, 1.0, 0.0);
  vec3 albedo = t == hit.x ? vec3(0.05, 0.55, 0.5) : tiles(p);
  float sun = hit_mesh(Ray(p, SUN), k).x < MISS ? 0.0 : max(dot(n, SUN), 0.0);
  return albedo * (0.2 + sun);
}

void main() {
  color = on_screen(seen_along(camera_ray(gl_FragCoord.xy)));
  if (u_cost) color = vec4(vec3(tests) / float(2 * textureSize(u_mesh, 0).y), 1.0);
}
