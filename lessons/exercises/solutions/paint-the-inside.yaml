title: Paint the inside (solution)
canvas: {size: [320, 320]}
camera: {eye: [0, 2.5, 4]}
interaction: {mode: spin, axis: y, start: 20}
geometry:
  attributes:
    position: [[-1, -0.6, 1], [1, -0.6, 1], [1, 0.6, 1], [-1, 0.6, 1],
               [-1, -0.6, -1], [1, -0.6, -1], [1, 0.6, -1], [-1, 0.6, -1]]
  indices: [[0, 1, 2, 0, 2, 3], [1, 5, 6, 1, 6, 2], [5, 4, 7, 5, 7, 6], [4, 0, 3, 4, 3, 7]]
shaders:
  fragment: |
    precision mediump float;
    const vec3 OUTSIDE = vec3(0.2, 0.5, 0.9), INSIDE = vec3(1.0, 0.8, 0.2);

    void main() {
      vec3 color = gl_FrontFacing ? OUTSIDE : INSIDE;
      gl_FragColor = vec4(color, 1.0);
    }
