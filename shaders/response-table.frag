#version 300 es
// GGX mirrors return the share f0 * A + B of a white sky. This stores A and B, with n.v across and the roughness up.
precision highp float;
#include "sampling.glsl"
#include "microfacets.glsl"
in vec2 v_uv;
out vec4 color;

const float SAMPLES = 512.0;

void main() {
  float nv = v_uv.x, alpha = v_uv.y * v_uv.y;
  vec3 n = vec3(0.0, 0.0, 1.0), v = vec3(sqrt(1.0 - nv * nv), 0.0, nv);
  vec2 sum = vec2(0.0);
  for (float k = 0.5; k < SAMPLES; k++) {
    float x = k / SAMPLES, cos2 = (1.0 - x) / (1.0 + (alpha * alpha - 1.0) * x);
    vec3 h = leaning(n, vec3(0.0, 1.0, 0.0), max(1.0 - cos2, 0.0), GOLDEN_ANGLE * k), l = reflect(-v, h);
    if (l.z <= 0.0) continue;
    float weight = unhidden(l.z, alpha) * unhidden(nv, alpha) * dot(v, h) / (nv * h.z);
    float q = pow(max(1.0 - dot(v, h), 0.0), 5.0);
    sum += weight * vec2(1.0 - q, q);
  }
  color = vec4(sum / SAMPLES, 0.0, 1.0);
}
