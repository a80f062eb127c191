#version 300 es
precision highp float;
#include "rays.glsl"
#include "chance.glsl"
uniform int u_samples;
uniform bool u_by_cosine;
out vec4 color;

const vec4 BALL = vec4(0.0, 1.0, 0.0, 1.0);
const float ALBEDO = 0.6;

// The radiance that arrives along a ray: 1 from the sky, and nothing from the ball or the floor.
float arriving(Ray ray) {
  return min(hit_sphere(ray, BALL), hit_floor(ray)) == MISS ? 1.0 : 0.0;
}

float one_guess(vec3 p, vec3 n) {
  if (u_by_cosine) return arriving(Ray(p, round_about(n, random())));
  float cosine = random();
  return 2.0 * cosine * arriving(Ray(p, round_about(n, 1.0 - cosine * cosine)));
}

void main() {
  Ray ray = camera_ray(gl_FragCoord.xy);
  float to_ball = hit_sphere(ray, BALL), t = min(to_ball, hit_floor(ray));
  if (t == MISS) { color = vec4(1.0); return; }
  vec3 p = ray.start + t * ray.way;
  vec3 n = t == to_ball ? normalize(p - BALL.xyz) : vec3(0.0, 1.0, 0.0);
  p += NEAR * n;

  sow(gl_FragCoord.xy, 0);
  float sum = 0.0;
  for (int k = 0; k < u_samples; k++) sum += one_guess(p, n);
  color = on_screen(vec3(ALBEDO * sum / float(u_samples)));
}
