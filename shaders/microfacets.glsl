// A surface as many tiny mirrors, for any shader: #include "microfacets.glsl"
#pragma once

const float PI = 3.14159265;

// GGX: how much mirror faces the way h. nh is dot(n, h), and alpha is the roughness squared.
float facing_mirrors(float nh, float alpha) {
  float a2 = alpha * alpha, bend = nh * nh * (a2 - 1.0) + 1.0;
  return a2 / (PI * bend * bend);
}

// Smith: the share of the mirrors that no others hide, from a direction whose cosine with the normal is c.
float unhidden(float c, float alpha) {
  return 2.0 * c / (c + sqrt(mix(c * c, 1.0, alpha * alpha)));
}
