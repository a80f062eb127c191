title: Two hundred points
canvas: {size: [320, 320], background: "#14161c"}
state: {factor: 1}
geometry:
  primitive: points
  count: 200
  attributes:
    position: 0.92 * sqrt(t) * vec2(cos(2.4 * index), sin(2.4 * index))
    size: 3 + 9 * t
    color: mix(gold, deeppink, t)
uniforms: {u_scale: factor * pixel_ratio}
shaders:
  vertex: |
    attribute vec4 a_position, a_color;
    attribute float a_size;
    uniform float u_scale;
    varying vec4 v_color;
    void main() {
      gl_Position = a_position;
      gl_PointSize = a_size * u_scale;
      v_color = a_color;
    }
  fragment: colored.frag
controls:
  - {type: slider, label: Scale, bind: factor, min: 0.4, max: 2}
translations:
  zh: {title: 两百个点, words: {Scale: 缩放}}
