// The fragment shader of an object that names none. The runner sets every lesson_ uniform,
// and defines the LESSON_ macros after what the vertex shader offers.
#ifdef GL_ES
precision highp float;
#endif

uniform vec4 lesson_tint;

#ifdef LESSON_MARKS
varying float lesson_own_picked;
varying float lesson_picked_face;
#define lesson_picked (lesson_own_picked > 0.5)
#else
uniform bool lesson_picked;
uniform float lesson_picked_face;
#endif

#ifdef LESSON_COLOR
LESSON_COLOR v_color;
#endif

#ifdef LESSON_NORMAL
LESSON_NORMAL v_normal;
uniform bool lesson_lit;
uniform vec3 lesson_light;  // towards the light, in world space
#endif

#if defined(LESSON_TEXTURE) || defined(LESSON_GLOW_MAP) || defined(LESSON_SHINE_MAP)
varying vec2 v_uv;
#endif

#ifdef LESSON_TEXTURE
uniform sampler2D lesson_map;
uniform float lesson_cutoff;
#endif

#ifdef LESSON_OPACITY
uniform vec2 lesson_opacity;     // of a model's part: the alpha below which it has holes, and whether it blends
uniform float lesson_own_alpha;  // of the object's `color`, which fades all of it
#endif

#ifdef LESSON_GLOW
uniform vec3 lesson_emissive;
#endif
#ifdef LESSON_GLOW_MAP
uniform sampler2D lesson_emissive_map;
#endif

#if defined(LESSON_SHINE) && defined(LESSON_NORMAL)
varying vec3 v_position;
uniform vec3 lesson_eye;
uniform vec2 lesson_finish;  // how metallic and how rough a model's part is
#ifdef LESSON_SHINE_MAP
uniform sampler2D lesson_finish_map;
#endif

// A smooth surface mirrors the light, and a smooth metal mirrors a grey sky too, in its own colour.
vec3 with_shine(vec3 matt, vec3 base) {
  vec2 finish = lesson_finish;
#ifdef LESSON_SHINE_MAP
  finish *= texture2D(lesson_finish_map, v_uv).bg;
#endif
  float metallic = finish.x, gloss = clamp(1.0 - finish.y, 0.0, 1.0);
  vec3 mirrored = reflect(normalize(v_position - lesson_eye), normalize(v_normal.xyz));
  float highlight = gloss * pow(max(dot(mirrored, normalize(lesson_light)), 0.0), exp2(1.0 + 7.0 * gloss));
  vec3 sky = base * mix(0.15, 0.8, smoothstep(-0.3, 0.5, mirrored.y));
  return mix(matt, sky, metallic * gloss) + highlight * mix(vec3(0.5), base, metallic);
}
#endif

#ifdef LESSON_FACES
varying float lesson_face;
#endif

vec4 rgba(vec4 color) { return color; }
vec4 rgba(vec3 color) { return vec4(color, 1.0); }

void main() {
  vec4 color = lesson_tint;
  bool picked = lesson_picked;
#if defined(LESSON_COLOR) && !defined(LESSON_TINTED)
  color *= rgba(v_color);
#endif
#ifdef LESSON_TEXTURE
  vec4 texel = texture2D(lesson_map, v_uv);
  if (texel.a < lesson_cutoff) discard;
  color *= texel;
#endif
#ifdef LESSON_OPACITY
  if (color.a < lesson_opacity.x * lesson_own_alpha) discard;
  if (lesson_opacity.y == 0.0) color.a = lesson_own_alpha;
#endif
#ifdef LESSON_FACES
  picked = picked || (lesson_picked_face > 0.5 && abs(lesson_face - lesson_picked_face) < 0.5);
#endif
  if (picked) {
    // Amber, or blue on what is nearly amber already.
    vec3 amber = vec3(1.0, 0.7, 0.0);
    color.rgb = mix(color.rgb, distance(color.rgb, amber) > 0.4 ? amber : vec3(0.1, 0.5, 1.0), 0.75);
  }
#ifdef LESSON_NORMAL
  if (lesson_lit) {
    // The light wraps round, so that faces turned away from it still differ from each other.
    float facing = 0.5 + 0.5 * dot(normalize(v_normal.xyz), lesson_light);
    vec3 matt = color.rgb * (0.2 + 0.8 * facing * facing);
#ifdef LESSON_SHINE
    color.rgb = with_shine(matt, color.rgb);
#else
    color.rgb = matt;
#endif
  }
#endif
#ifdef LESSON_GLOW
  vec3 glow = lesson_emissive;
#ifdef LESSON_GLOW_MAP
  glow *= texture2D(lesson_emissive_map, v_uv).rgb;
#endif
  color.rgb += picked ? 0.25 * min(glow, 1.0) : glow;
#endif
  gl_FragColor = color;
}
