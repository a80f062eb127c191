// For any shader: #include "lighting.glsl"
#pragma once

// 1 where the surface faces the light, and 0 where the light only grazes it or is behind it.
float lambert(vec3 normal, vec3 to_light) {
  return max(dot(normalize(normal), normalize(to_light)), 0.0);
}
