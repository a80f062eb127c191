// Shows what lies in the direction of each pixel. It works with the default vertex shader.
precision mediump float;
uniform samplerCube u_sky;
uniform vec3 u_eye;
varying vec3 v_position;

void main() {
  gl_FragColor = textureCube(u_sky, v_position - u_eye);  // A cube map takes a direction of any length.
}
