#version 300 es
precision highp float;
#include "rays.glsl"
#include "chance.glsl"
uniform highp sampler2D u_mean;
uniform int u_runs, u_bounces;
uniform float u_lamp;
uniform bool u_furnace;
out vec4 color;

// A surface that a ray has hit, at the distance t. It sends out its own glow, and returns a share of other light.
struct Hit { float t; vec3 n, albedo, glow; bool is_mirror; };

void try_ball(Ray ray, vec4 ball, vec3 albedo, vec3 glow, bool is_mirror, inout Hit hit) {
  float t = hit_sphere(ray, ball);
  if (t < hit.t) hit = Hit(t, normalize(ray.start + t * ray.way - ball.xyz), albedo, glow, is_mirror);
}

Hit first_hit(Ray ray) {
  Hit hit = Hit(hit_floor(ray), vec3(0.0, 1.0, 0.0), vec3(0.7), vec3(0.0), false);
  try_ball(ray, vec4(-1.1, 1.0, 0.0, 1.0), vec3(0.85, 0.08, 0.05), vec3(0.0), false, hit);
  try_ball(ray, vec4(0.5, 0.6, 0.6, 0.6), vec3(0.85), vec3(0.0), false, hit);
  try_ball(ray, vec4(1.5, 0.9, -0.9, 0.9), vec3(0.9, 0.8, 0.6), vec3(0.0), true, hit);
  try_ball(ray, vec4(1.5, 5.0, 2.0, u_lamp), vec3(0.0), vec3(20.0, 18.0, 15.0) / (u_lamp * u_lamp), false, hit);
  if (u_furnace) { hit.albedo = vec3(1.0); hit.glow = vec3(0.0); }
  return hit;
}

vec3 follow(Ray ray) {
  vec3 light = vec3(0.0), share = vec3(1.0);
  for (int bounce = 0; bounce <= u_bounces; bounce++) {
    Hit hit = first_hit(ray);
    if (hit.t == MISS) return light + share * (u_furnace ? vec3(0.5) : vec3(0.1, 0.15, 0.25));
    light += share * hit.glow;
    share *= hit.albedo;
    vec3 p = ray.start + hit.t * ray.way + NEAR * hit.n;
    ray = Ray(p, hit.is_mirror ? reflect(ray.way, hit.n) : round_about(hit.n, random()));
  }
  return light;
}

void main() {
  sow(gl_FragCoord.xy, u_runs);
  vec2 within = vec2(random(), random()) - 0.5;
  vec3 guess = follow(camera_ray(gl_FragCoord.xy + within));
  vec3 mean = texelFetch(u_mean, ivec2(gl_FragCoord.xy), 0).rgb;
  color = vec4(mean + (guess - mean) / float(u_runs), 1.0);
}
