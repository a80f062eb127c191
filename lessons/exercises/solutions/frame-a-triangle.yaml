title: Frame a triangle (solution)
canvas: {size: [320, 320]}
geometry:
  shape: triangle
  size: 1.8
  attributes: {color: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
state: {border: 0.1}
uniforms: {u_border: border}
shaders:
  fragment: |
    precision highp float;
    uniform float u_border;
    varying vec4 v_color;

    void main() {
      vec3 w = v_color.rgb;
      bool near_edge = min(w.x, min(w.y, w.z)) < u_border;
      gl_FragColor = near_edge ? vec4(1.0, 0.8, 0.2, 1.0) : vec4(0.2, 0.3, 0.6, 1.0);
    }
