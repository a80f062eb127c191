title: From depth back to distance (solution)
canvas: {size: [320, 320]}
camera: {eye: [0, 2.5, 4.5], near: 2, far: 10}
geometry: {shape: cube, size: [1.5, 1.5, 4]}
interaction: {mode: spin, axis: y, start: 20}
shaders:
  fragment: |
    precision highp float;
    const float NEAR = 2.0, FAR = 10.0;

    void main() {
      float depth = gl_FragCoord.z;
      float d = NEAR * FAR / (FAR - depth * (FAR - NEAR));
      gl_FragColor = vec4(fract(d), 0.5, 0.7, 1.0);
    }
