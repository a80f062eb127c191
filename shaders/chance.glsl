// For any "300 es" shader: #include "chance.glsl"
// Whole numbers wrap round in the same way on every graphics card, so these numbers are the same everywhere.
#pragma once
#include "sampling.glsl"

highp uint seed;

// A change in any one bit of x changes about half the bits of the result.
highp uint scramble(highp uint x) {
  x = (x ^ (x >> 16)) * 0x7feb352du;
  x = (x ^ (x >> 15)) * 0x846ca68bu;
  return x ^ (x >> 16);
}

void sow(vec2 pixel, int run) {
  seed = scramble(uint(pixel.x) + scramble(uint(pixel.y) + scramble(uint(run))));
}

// Each call gives a new number, from 0 to just under 1.
float random() {
  seed = scramble(seed + 1u);
  return float(seed >> 8) / 16777216.0;
}

// A direction that leans from n by the angle whose sine squared is sin2, toward a random side.
vec3 round_about(vec3 n, float sin2) {
  return leaning(n, abs(n.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), sin2, 6.2831853 * random());
}
