title: From pixels to clip space (solution)
canvas: {size: [320, 320]}
geometry: {attributes: {position: [[30, 30], [260, 60], [60, 200]]}}
color: turquoise
uniforms: {u_resolution: resolution}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform vec2 u_resolution;

    void main() {
      vec2 across = a_position / u_resolution;
      vec2 clip = (2.0 * across - 1.0) * vec2(1.0, -1.0);
      gl_Position = vec4(clip, 0.0, 1.0);
    }
