#version 300 es
// Lights a G-buffer, and finds what each pixel mirrors by marching through that same G-buffer.
precision highp float;
uniform highp sampler2D u_colors, u_normals, u_positions;
uniform mat4 u_camera;
uniform vec3 u_eye;
uniform float u_thickness;
uniform int u_steps, u_halvings;
uniform bool u_fades;
in vec2 v_uv;
out vec4 color;

const float REACH = 5.0;
const vec3 SKY = vec3(0.3, 0.42, 0.62), TO_SUN = vec3(0.48, 0.64, 0.6);

vec3 lit(vec2 uv) {
  return textureLod(u_colors, uv, 0.0).rgb * (0.55 + 0.45 * dot(textureLod(u_normals, uv, 0.0).xyz, TO_SUN));
}

// How far q is behind the surface that the camera sees at its pixel, which is left in uv.
float behind(vec3 q, out vec2 uv) {
  vec4 clip = u_camera * vec4(q, 1.0);
  uv = 0.5 + 0.5 * clip.xy / clip.w;
  vec4 there = textureLod(u_positions, uv, 0.0);
  return there.a == 0.0 || clip.w <= 0.0 ? -1.0 : clip.w - (u_camera * there).w;
}

vec3 mirrored(vec3 p, vec3 r) {
  float stride = REACH / float(u_steps);
  vec2 uv;
  for (int k = 1; k <= u_steps; k++) {
    float t = float(k) * stride, gap = behind(p + t * r, uv);
    if (uv != clamp(uv, 0.0, 1.0)) break;
    if (gap <= 0.0 || gap > u_thickness) continue;

    float before = t - stride;
    for (int i = 0; i < u_halvings; i++) {
      float middle = 0.5 * (before + t);
      vec2 middle_uv;
      if (behind(p + middle * r, middle_uv) > 0.0) { t = middle; uv = middle_uv; }
      else before = middle;
    }

    vec2 margin = min(uv, 1.0 - uv);
    float trust = smoothstep(0.0, 0.12, min(margin.x, margin.y)) * (1.0 - smoothstep(0.8, 1.0, t / REACH));
    return mix(SKY, lit(uv), u_fades ? trust : 1.0);
  }
  return SKY;
}

void main() {
  vec4 p = texture(u_positions, v_uv);
  vec3 n = texture(u_normals, v_uv).xyz, v = normalize(u_eye - p.xyz);
  vec3 light = p.a == 0.0 ? SKY : lit(v_uv);
  float f0 = texture(u_colors, v_uv).a;
  if (f0 > 0.0) {
    float fresnel = f0 + (1.0 - f0) * pow(1.0 - clamp(dot(n, v), 0.0, 1.0), 5.0);
    light = mix(light, mirrored(p.xyz + 0.02 * n, reflect(-v, n)), fresnel);
  }
  color = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
