title: Two faces that share their corners
canvas: {size: [400, 200], background: "#212745"}
camera: pixels
state: {is_shared: true}
derived:
  inner: 1 if is_shared else 5
text_size: 18
geometry:
  attributes:
    position: [[20, 50], [200, 50], [200, 180], [20, 180], [200, 50], [380, 50], [380, 180], [200, 180]]
    number: {values: [1, 1, 1, 1, inner, 5, 5, inner]}
  indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7]
shaders:
  vertex: |
    attribute vec4 a_position;
    attribute float a_number;
    uniform mat4 u_mvp;
    varying float v_number;
    void main() {
      gl_Position = u_mvp * a_position;
      v_number = a_number;
    }
  fragment: |
    precision mediump float;
    varying float v_number;
    void main() { gl_FragColor = vec4(vec3(floor(v_number + 0.5) / 5.0), 1.0); }
uniforms: {u_mvp: mvp}
objects:
  - {text: "1", position: [110, 28]}
  - {text: "5", position: [290, 28], visible: not is_shared}
  - {repeat: 5, text: "{index + 1}", position: ["clamp(200 + 45 * index, 211, 369)", 28], visible: is_shared}
controls:
  - {type: toggle, label: Share the corners, bind: is_shared}
checks:
  - name: half way from 1 to 5 is 3
    steps:
      - expect: {pixel: [290, 115], color: [0.6, 0.6, 0.6]}
      - set: {is_shared: false}
      - expect: {pixel: [290, 115], color: white}
translations:
  zh: {title: 共用顶点的两个面, words: {Share the corners: 共用顶点}}
