#version 300 es
precision highp float;
#include "rays.glsl"
uniform vec4 u_ball;
uniform bool u_shadows;
out vec4 color;

const vec3 SUN = vec3(-0.48, 0.8, 0.36), SKY = vec3(0.45, 0.65, 0.9);

vec3 seen_along(Ray ray) {
  float to_ball = hit_sphere(ray, u_ball);
  float t = min(to_ball, hit_floor(ray));
  if (t == MISS) return SKY;
  vec3 p = ray.start + t * ray.way;
  vec3 n = t == to_ball ? (p - u_ball.xyz) / u_ball.w : vec3(0.0, 1.0, 0.0);
  vec3 albedo = t == to_ball ? vec3(0.85, 0.2, 0.12) : tiles(p);
  float sun = max(dot(n, SUN), 0.0);
  if (u_shadows && hit_sphere(Ray(p, SUN), u_ball) < MISS) sun = 0.0;
  return albedo * (0.2 + sun);
}

void main() {
  color = on_screen(seen_along(camera_ray(gl_FragCoord.xy)));
}
