#version 300 es
// What a surface of one roughness reflects of the sky, when it is seen straight on: a mean over the GGX lobe.
precision highp float;
#include "sampling.glsl"
uniform samplerCube u_sky;
uniform float u_roughness;
in vec3 v_position;
out vec4 color;

const float PI = 3.14159265, SAMPLES = 96.0;

void main() {
  vec3 n = normalize(v_position);
  float a2 = pow(u_roughness, 4.0), texel = 4.0 * PI / 6.0 / pow(float(textureSize(u_sky, 0).x), 2.0);
  color = vec4(0.0);
  for (float k = 0.5; k < SAMPLES; k++) {
    // Tiny mirrors, tilted as GGX says, in a sunflower spiral round the normal.
    float cos2 = (1.0 - k / SAMPLES) / (1.0 + (a2 - 1.0) * k / SAMPLES);
    vec3 l = reflect(-n, leaning(n, vec3(0.001, 1.0, 0.0), 1.0 - cos2, GOLDEN_ANGLE * k));
    // Where samples are far apart, each reads a blurred level, or the sun would show as spots.
    float density = a2 / (4.0 * PI * pow(cos2 * (a2 - 1.0) + 1.0, 2.0));
    color += max(dot(n, l), 0.0) * textureLod(u_sky, l, 1.0 + 0.5 * log2(1.0 / (SAMPLES * density * texel)));
  }
  color /= color.a;
}
