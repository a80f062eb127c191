title: Two ways to spend a few greys
canvas: {size: [400, 200], background: "#212745"}
state: {steps: 12}
text_size: 18
objects:
  - repeat: 2
    geometry: {shape: quad, size: [1.9, 0.6]}
    position: [0, 0.35 - index]
    uniforms: {u_steps: steps, u_power: "choose(index, 1 / 2.2, 1)"}
    shaders:
      fragment: |
        precision highp float;
        uniform float u_steps, u_power;
        varying vec2 v_uv;
        void main() {
          float level = floor(clamp(v_uv.x, 0.0, 0.999) * u_steps) / (u_steps - 1.0);
          gl_FragColor = vec4(vec3(pow(level, u_power)), 1.0);
        }
  - {text: even steps of light, position: [0, 0.8]}
  - {text: even steps of the number, position: [0, -0.2]}
controls:
  - {type: slider, label: Steps, bind: steps, min: 3, max: 32, step: 1}
checks:
  - name: the middle one of three steps of light is 0.73
    steps: [{set: {steps: 3}}, {expect: {pixel: [200, 65], color: [0.73, 0.73, 0.73]}}]
translations:
  zh: {title: 灰阶的两种分法, words: {Steps: 级数, even steps of light: 按光强均分, even steps of the number: 按数值均分}}
