title: The levels of a mipmap
canvas: {size: [420, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-0.05, 3.1, -0.4, 1.25]}
textures: {card: {file: ../images/card.png, filter: [nearest-mipmap-nearest, nearest]}}
state: {level: 3}
text_size: 18
shaders:
  fragment: |
    #version 300 es
    precision mediump float;
    uniform sampler2D u_image;
    uniform float u_level;
    in vec2 v_uv;
    out vec4 color;

    void main() { color = textureLod(u_image, v_uv, u_level); }
uniforms: {u_image: card}
objects:
  - repeat: 7
    geometry: &square {shape: quad, size: 1, center: [0.5, 0.5]}
    position: [2 - 2 * 0.5 ** index, 0]
    transform: scale(0.5 ** index)
    uniforms: {u_level: index}
  - {geometry: *square, position: [2.05, 0], uniforms: {u_level: level}}
  - {text: "0", position: [0.5, -0.15]}
  - {text: "1", position: [1.25, -0.15]}
  - {text: "2", position: [1.625, -0.15]}
  - {text: "{256 / 2 ** level} × {256 / 2 ** level}", position: [2.55, -0.15]}
controls:
  - {type: slider, label: Level, bind: level, min: 0, max: 8, step: 1}
checks:
  - name: at level 0 the letter's stem is white
    steps: [{set: {level: 0}}, {expect: {pixel: [323, 100], color: white}}]
translations:
  zh: {title: 多级渐远纹理的各级, words: {Level: 级别}}
