title: Outline a ring
canvas: {size: [320, 320]}
camera: {eye: [0, 3.5, 2]}
state: {width: 0.12}
geometry: {shape: torus, size: 2.2}
color: teal
passes:
  - draw: {stencil: {write: 1}}
  - clear: false
    draw: {stencil: {not_equal: 1}, depth_test: false}
    uniforms: {u_mvp: mvp, u_width: width}
    shaders:
      vertex: |
        attribute vec3 a_position, a_normal;
        uniform mat4 u_mvp;
        uniform float u_width;

        void main() {
          // Make this copy fatter.
          // 在这里让这个副本胖一圈。
          vec3 fat = a_position;
          gl_Position = u_mvp * vec4(fat, 1.0);
        }
      fragment: |
        void main() { gl_FragColor = vec4(1.0, 0.85, 0.25, 1.0); }

exercise:
  task: |
    The second pass draws a yellow copy wherever the ring is not, but the copy is no larger than the ring. Give it a
    coat that is `u_width` thick all over, so that the hole is outlined too.
  solution: solutions/outline-a-ring.yaml
  practice: true
  parts:
    - {name: the outline, points: 0.5, steps: []}
    - {name: other widths, points: 0.5, hidden: true, steps: [{set: {width: 0.25}}, {set: {width: 0.06}}]}
  hints:
    - Which vector points straight out of the surface, also inside the hole?
    - '`a_normal` is one unit long. Move the vertex along it by `u_width`.'
  mistakes:
    - change: ["u_width * a_normal", "u_width * a_position"]
      advice: Scaling moves the inside of the ring outwards too. Move each vertex along its normal.
translations:
  zh:
    title: 给圆环描边
    task: 第二遍会在圆环之外的地方画一个黄色的副本，可是副本现在和圆环一样大。请让它的表面处处加厚 `u_width`，使中间的洞也有描边。
    hints:
      - 哪个向量处处垂直于表面向外，在洞的内侧也不例外？
      - '`a_normal` 的长度是 1，让顶点沿着它移动 `u_width`。'
    words:
      Scaling moves the inside of the ring outwards too. Move each vertex along its normal.:
        放大会让圆环的内侧也向外移。请让每个顶点沿自己的法线移动。
      the outline: 描边
      other widths: 其他宽度
