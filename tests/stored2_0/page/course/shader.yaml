title: Make it green
canvas: {size: [64, 64]}
geometry: quad
shaders:
  fragment: |
    precision mediump float;
    void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }
exercise:
  task: Make it green.
  solution: solutions/shader.yaml
