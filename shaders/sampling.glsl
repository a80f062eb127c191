// For any shader: #include "sampling.glsl"
#pragma once

// Samples that are each turned this much further spread evenly, as a sunflower's seeds do.
const float GOLDEN_ANGLE = 2.39996;

// A direction that leans away from the unit vector n, by the angle whose sine squared is sin2, and is turned round n.
// The turn starts at right angles to `aside`, which can be any direction but n's.
vec3 leaning(vec3 n, vec3 aside, float sin2, float turn) {
  vec3 t = normalize(cross(n, aside)), b = cross(n, t);
  return sqrt(sin2) * (cos(turn) * t + sin(turn) * b) + sqrt(1.0 - sin2) * n;
}
