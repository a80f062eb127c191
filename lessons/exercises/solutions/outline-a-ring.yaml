title: Outline a ring (solution)
canvas: {size: [320, 320]}
camera: {eye: [0, 3.5, 2]}
state: {width: 0.12}
geometry: {shape: torus, size: 2.2}
color: teal
passes:
  - draw: {stencil: {write: 1}}
  - clear: false
    draw: {stencil: {not_equal: 1}, depth_test: false}
    uniforms: {u_mvp: mvp, u_width: width}
    shaders:
      vertex: |
        attribute vec3 a_position, a_normal;
        uniform mat4 u_mvp;
        uniform float u_width;

        void main() {
          vec3 fat = a_position + u_width * a_normal;
          gl_Position = u_mvp * vec4(fat, 1.0);
        }
      fragment: |
        void main() { gl_FragColor = vec4(1.0, 0.85, 0.25, 1.0); }
