// Writes how deep each pixel is, from 0 at the near plane to 1 at the far one.
precision highp float;

void main() {
  gl_FragColor = vec4(vec3(gl_FragCoord.z), 1.0);
}
