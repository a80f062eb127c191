title: Fit the model (solution)
canvas: {size: [320, 320]}
state: {model_number: 0}
derived:
  low: choose(model_number, vec2(0.2, 0.1), vec2(-30, 10), vec2(3, -9))
  high: choose(model_number, vec2(0.8, 0.4), vec2(-10, 60), vec2(7, -6))
geometry: {attributes: {position: [low, [high.x, "mix(low.y, high.y, 0.3)"], ["mix(low.x, high.x, 0.4)", high.y]]}}
color: turquoise
uniforms: {u_low: low, u_high: high}
controls: [{type: choice, label: Model, bind: model_number, options: [A, B]}]
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform vec2 u_low, u_high;

    void main() {
      vec2 sides = u_high - u_low;
      vec2 fitted = (a_position - (u_low + u_high) / 2.0) * 2.0 / max(sides.x, sides.y);
      gl_Position = vec4(fitted, 0.0, 1.0);
    }
