title: Reading a lesson and a shader
article: texts/reading-a-lesson.md
canvas: {size: [400, 400], background: "#14161c"}
geometry:
  attributes:
    position: [[0, 0.8], [-0.6, -0.6], [0.6, -0.6]]
state: {slide: 0, blue: 0.3}
uniforms: {u_slide: slide, u_blue: blue}
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform float u_slide;
    varying float v_height;
    void main() {
      gl_Position = vec4(a_position, 0.0, 1.0);
      gl_Position.x += u_slide;
      v_height = a_position.y;
    }
  fragment: |
    precision mediump float;
    uniform float u_blue;
    varying float v_height;
    void main() {
      float green = 0.5 + 0.5 * v_height;
      gl_FragColor = vec4(1.0, green, u_blue, 1.0);
    }
controls:
  - {type: slider, label: Slide, bind: slide, min: -1, max: 1}
  - {type: slider, label: Blue, bind: blue, min: 0, max: 1}
checks:
  - name: at height 0 green is a half, and the triangle slides half a unit, or 100 pixels
    steps:
      - expect: {pixel: [200, 200], color: [1, 0.5, 0.3]}
      - set: {slide: 0.5, blue: 1}
      - expect: {pixel: [300, 200], color: [1, 0.5, 1]}
      - expect: {pixel: [200, 200], color: "#14161c"}
translations:
  zh:
    title: 读懂课程文件和着色器
    article: texts/reading-a-lesson.zh.md
    words:
      Slide: 左右移动
      Blue: 蓝色
