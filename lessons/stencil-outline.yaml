title: An outline by the stencil
article: texts/stencil-outline.md
canvas: {size: [400, 300], background: [0.16, 0.19, 0.32]}
camera: {fov: 35, near: 1, far: 30, eye: [0, 3.6, 7.5], target: [0, 0.6, 0]}
state: {width: 0.08}
shaders: {fragment: daylight.frag}
objects:
  - {geometry: {shape: cylinder, size: [6, 0.3, 6]}, position: [0, -0.15, 0], color: [0.36, 0.44, 0.62]}
  - {geometry: {shape: cube, size: [0.8, 1.1, 0.8]}, position: [-1.15, 0.55, 1.4], transform: "rotate(25, 0, 1, 0)", color: [0.8, 0.82, 0.9]}
  - {geometry: {shape: cone, size: [0.9, 1.4, 0.9]}, position: [1.55, 0.7, 1.3], color: [0.62, 0.52, 0.86]}
  - name: chosen
    draw: {stencil: {write: 1, depth_fail: replace}}
    objects:
      - geometry: {shape: torus, size: 2.5}
        position: [-0.6, 1.25, -0.3]
        transform: rotate(20 + 40 * time, 0, 1, 0) * rotate(90, 1, 0, 0)
        color: [0.95, 0.42, 0.35]
      - {geometry: {shape: sphere, size: 1.6}, position: [1.1, 0.8, -0.6], color: [0.16, 0.7, 0.66]}
passes:
  - {}
  - objects: [chosen]
    clear: false
    draw: {stencil: {not_equal: 1}, depth_test: false}
    uniforms: {u_mvp: mvp, u_width: width}
    shaders:
      vertex: |
        attribute vec3 a_position, a_normal;
        uniform mat4 u_mvp;
        uniform float u_width;
        void main() { gl_Position = u_mvp * vec4(a_position + u_width * a_normal, 1.0); }
      fragment: |
        void main() { gl_FragColor = vec4(1.0, 0.85, 0.25, 1.0); }
controls:
  - {type: slider, label: Width, bind: width, min: 0, max: 0.2}
checks:
  - name: a point just outside the ball is yellow only while the outline reaches it
    steps:
      - set: {width: 0.2}
      - expect: {pixel: [298, 89], color: [1, 0.85, 0.25]}
      - set: {width: 0}
      - expect: {pixel: [261, 74], color: [0.16, 0.19, 0.32]}
translations:
  zh:
    title: 用模板缓冲区描边
    article: texts/stencil-outline.zh.md
    words:
      Width: 宽度
