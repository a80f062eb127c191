title: Find the bug in the bands (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {bands: 5}
uniforms: {u_bands: bands}
shaders:
  fragment: |
    precision highp float;
    uniform int u_bands;
    varying vec2 v_uv;

    void main() {
      float across = v_uv.x * float(u_bands);
      int band = int(across);
      float level = float(band) / float(u_bands - 1);
      gl_FragColor = vec4(mix(vec3(0.1, 0.2, 0.5), vec3(1.0, 0.8, 0.2), level), 1.0);
    }
