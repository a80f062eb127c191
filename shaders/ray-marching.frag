// In Shadertoy's form: there is no main, and the uniforms that start with an i are given.
uniform float u_melt;
uniform int u_steps;

// The distance from p to the nearest surface, and how much of that surface is the ball's.
vec2 scene(vec3 p) {
  float ball = length(p - vec3(0.0, 1.15 + 0.45 * cos(iTime), 0.0)) - 0.55;
  float ring = length(vec2(length(p.xz) - 0.95, p.y - 0.75)) - 0.22;
  float share = clamp(0.5 + 0.5 * (ring - ball) / u_melt, 0.0, 1.0);
  return vec2(min(mix(ring, ball, share) - u_melt * share * (1.0 - share), p.y), share);
}

// No surface is nearer than scene(p).x, so the ray can safely go that far. Gives how far it got, and its closest shave.
vec2 march(vec3 from, vec3 ray, float t) {
  float shave = 1.0;
  for (int k = 0; k < u_steps && t < 30.0; k++) {
    float d = scene(from + t * ray).x;
    shave = min(shave, 8.0 * d / t);
    if (d < 0.001) break;
    t += d;
  }
  return vec2(t, max(shave, 0.0));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float turn = -6.28 * iMouse.x / iResolution.x;
  vec3 eye = vec3(4.5 * sin(turn), 2.2, 4.5 * cos(turn)), ahead = normalize(vec3(0.0, 0.9, 0.0) - eye);
  vec3 right = normalize(cross(ahead, vec3(0.0, 1.0, 0.0))), sun = vec3(0.48, 0.8, 0.36), sky = vec3(0.72, 0.85, 0.95);
  vec2 at = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
  vec3 ray = normalize(at.x * right + at.y * cross(right, ahead) + 2.8 * ahead);

  float t = march(eye, ray, 0.1).x;
  vec3 p = eye + t * ray;
  vec2 e = vec2(0.002, 0.0);  // The normal is the way in which the distance grows fastest.
  vec3 n = normalize(vec3(scene(p + e.xyy).x, scene(p + e.yxy).x, scene(p + e.yyx).x) - scene(p).x);
  vec3 tiles = mix(vec3(0.95, 0.89, 0.8), vec3(0.82, 0.76, 0.7), mod(floor(p.x + 0.5) + floor(p.z + 0.5), 2.0));
  vec3 base = p.y < 0.01 ? tiles : mix(vec3(0.16, 0.7, 0.66), vec3(0.95, 0.42, 0.35), scene(p).y);
  float lit = max(dot(n, sun), 0.0) * march(p + 0.01 * n, sun, 0.05).y;
  fragColor = vec4(mix(base * (vec3(0.5, 0.52, 0.64) + vec3(0.62, 0.56, 0.42) * lit), sky, smoothstep(6.0, 16.0, t)), 1.0);
}
