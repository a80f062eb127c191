title: Ease between two keys (solution)
canvas: {size: [320, 320]}
state: {start: 1, end: 3}
color: gold
objects:
  - repeat: 17
    geometry: {shape: quad, size: [0.09, 0.3]}
    uniforms: {u_time: index / 4, u_start: start, u_end: end}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform float u_time;
    uniform float u_start;
    uniform float u_end;

    void main() {
      float share = smoothstep(u_start, u_end, u_time);
      gl_Position = vec4(a_position + vec2(0.45 * u_time - 0.9, mix(-0.8, 0.8, share)), 0.0, 1.0);
    }
