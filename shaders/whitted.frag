#version 300 es
precision highp float;
#include "rays.glsl"
uniform int u_bounces;
uniform float u_index;
out vec4 color;

const vec3 SUN = vec3(-0.48, 0.8, 0.36);
const int GLASS = 0, MIRROR = 1, PAINT = 2, FLOOR = 3;
const vec4 BALLS[3] = vec4[](vec4(0.0, 1.0, 0.0, 0.9), vec4(-1.7, 1.0, -1.4, 1.0), vec4(1.5, 0.6, -1.2, 0.6));

vec3 sky(vec3 way) {
  return mix(vec3(0.75, 0.82, 0.9), vec3(0.2, 0.4, 0.85), sqrt(max(way.y, 0.0)));
}

float first_hit(Ray ray, out int what) {
  float t = hit_floor(ray);
  what = FLOOR;
  for (int k = 0; k < 3; k++) {
    float own = hit_sphere(ray, BALLS[k]);
    if (own < t) { t = own; what = k; }
  }
  return t;
}

vec3 matte(vec3 p, vec3 n, vec3 albedo) {
  int blocker;
  return albedo * (0.2 + (first_hit(Ray(p, SUN), blocker) < MISS ? 0.0 : max(dot(n, SUN), 0.0)));
}

// A ray that is still to be followed, the share of its light that will reach the eye, and its bounces so far.
struct Job { Ray ray; vec3 share; int bounces; };

void main() {
  vec3 light = vec3(0.0);
  Job jobs[8];
  int count = 0;
  jobs[count++] = Job(camera_ray(gl_FragCoord.xy), vec3(1.0), 0);
  while (count > 0) {
    Job job = jobs[--count];
    int what, next = job.bounces + 1;
    float t = first_hit(job.ray, what);
    if (t == MISS) { light += job.share * sky(job.ray.way); continue; }
    vec3 d = job.ray.way, p = job.ray.start + t * d;
    vec3 n = what == FLOOR ? vec3(0.0, 1.0, 0.0) : normalize(p - BALLS[what].xyz);

    if (what >= PAINT) light += job.share * matte(p, n, what == PAINT ? vec3(0.85, 0.2, 0.12) : tiles(p));
    if (next > min(u_bounces, 7)) continue;
    if (what == MIRROR) jobs[count++] = Job(Ray(p, reflect(d, n)), job.share * vec3(0.9, 0.8, 0.6), next);
    if (what == GLASS) {
      bool is_leaving = dot(d, n) > 0.0;
      vec3 bent = is_leaving ? refract(d, -n, u_index) : refract(d, n, 1.0 / u_index);
      float cosine = min(abs(dot(is_leaving ? bent : d, n)), 1.0);
      float F0 = (u_index - 1.0) / (u_index + 1.0) * (u_index - 1.0) / (u_index + 1.0);
      float F = F0 + (1.0 - F0) * pow(1.0 - cosine, 5.0);
      jobs[count++] = Job(Ray(p, reflect(d, n)), job.share * F, next);
      if (cosine > 0.0) jobs[count++] = Job(Ray(p, bent), job.share * (1.0 - F), next);
    }
  }
  color = on_screen(light);
}
