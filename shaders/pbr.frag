#version 300 es
// Metal and plastic, lit by a sky whose mip levels are blurred for roughness 0, 0.25, 0.5, 0.75 and 1.
precision highp float;
uniform samplerCube u_sky, u_blurred;
uniform vec3 u_eye;
uniform float u_roughness, u_metallic, u_exposure;
uniform bool u_is_sky;
in vec3 v_position, v_normal;
in vec4 v_color;
out vec4 color;

// The share of the reflection that the mirrors send to the eye is f0 * x + y. This is Karis's fit to that integral.
vec2 response(float facing) {
  vec4 r = u_roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
  return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * facing)) * r.x + r.y) + r.zw;
}

vec3 shade(vec3 n, vec3 v) {
  vec3 base = pow(v_color.rgb, vec3(2.2));
  vec2 fit = response(max(dot(n, v), 0.0));
  vec3 reflected = mix(vec3(0.04), base, u_metallic) * fit.x + fit.y;
  vec3 scattered = base * (1.0 - u_metallic) * (1.0 - reflected);
  return reflected * textureLod(u_blurred, reflect(-v, n), 4.0 * u_roughness).rgb + scattered * textureLod(u_blurred, n, 4.0).rgb;
}

void main() {
  vec3 v = normalize(u_eye - v_position);
  vec3 light = u_exposure * (u_is_sky ? textureLod(u_sky, -v, 1.0).rgb : shade(normalize(v_normal), v));
  color = vec4(pow(1.0 - exp(-light), vec3(1.0 / 2.2)), 1.0);
}
