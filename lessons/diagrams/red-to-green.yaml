title: From red to green
canvas: {size: [400, 200], background: "#212745"}
text_size: 18
objects:
  - repeat: 2
    geometry: {shape: quad, size: [1.9, 0.6]}
    position: [0, 0.35 - index]
    uniforms: {u_power: "choose(index, 1, 1 / 2.2)"}
    shaders:
      fragment: |
        precision highp float;
        uniform float u_power;
        varying vec2 v_uv;
        void main() {
          float along = clamp(v_uv.x, 0.0, 1.0);
          gl_FragColor = vec4(pow(vec2(1.0 - along, along), vec2(u_power)), 0.0, 1.0);
        }
  - {text: interpolating the numbers, position: [0, 0.8]}
  - {text: interpolating the light, position: [0, -0.2]}
checks:
  - name: half of each light is written as 0.73
    steps: [{expect: {pixel: [200, 165], color: [0.73, 0.73, 0]}}]
translations:
  zh: {title: 从红到绿, words: {interpolating the numbers: 对数值插值, interpolating the light: 对光强插值}}
