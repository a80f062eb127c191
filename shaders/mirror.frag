// Reflects or refracts the sky. It works with the default vertex shader.
precision mediump float;
uniform samplerCube u_sky;
uniform vec3 u_eye;
uniform float u_glass;  // 0 is a mirror, and 1 is glass
varying vec3 v_position, v_normal;

void main() {
  vec3 ray = normalize(v_position - u_eye), normal = normalize(v_normal);
  vec4 reflected = textureCube(u_sky, reflect(ray, normal));
  vec4 refracted = textureCube(u_sky, refract(ray, normal, 1.0 / 1.5));
  gl_FragColor = mix(reflected, refracted, u_glass);
}
