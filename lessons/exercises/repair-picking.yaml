title: Repair the picking shader
canvas: {size: [320, 320]}
state: {behind: false}
camera: {eye: "vec3(-3, -3, -4) if behind else vec3(3, 3, 4)"}
controls: [{type: toggle, label: Look from behind, bind: behind}]
geometry: cube
uniforms: {u_mvp: mvp, u_face: face, u_picking: false}
interaction: {mode: pick-face, uniforms: {u_picking: true}, read: round(pixel.a * 255)}
shaders:
  vertex: |
    attribute vec4 a_position;
    attribute vec3 a_normal;
    attribute float a_face;
    uniform mat4 u_mvp;
    uniform float u_face;
    uniform bool u_picking;
    varying vec4 v_color;

    void main() {
      gl_Position = u_mvp * a_position;
      v_color.rgb = a_face == u_face ? vec3(1.0) : 0.2 + 0.5 * abs(a_normal);
      v_color.a = u_picking ? a_face : 1.0;
    }
  fragment: colored.frag

exercise:
  task: |
    A click should whiten the face under it, but no face lights up. The mistake is in the
    line of the vertex shader that hides the face's number in alpha.
  solution: solutions/repair-picking.yaml
  practice: true
  parts:
    - name: from the front
      points: 0.25
      steps: [{click: [120, 190]}, {click: [215, 185]}, {click: [160, 100]}, {click: [10, 10]}]
    - name: from behind
      points: 0.25
      steps: [{set: {behind: true}}, {click: [120, 130]}, {click: [215, 135]}, {click: [160, 220]}]
    - name: other clicks
      points: 0.5
      hidden: true
      steps:
        - click: [190, 110]
        - click: [100, 150]
        - set: {behind: true}
        - click: [205, 105]
        - click: [140, 160]
  hints:
    - >-
      Look at `read`: it multiplies the alpha that was drawn by 255.
    - >-
      A channel holds 0 to 1, and anything larger is clamped to 1.
    - >-
      The shader must do the opposite of what `read` does.
translations:
  zh:
    title: 修好拾取着色器
    task: 点击应该让指针下的面变白，可现在哪个面也不亮。问题出在顶点着色器中把面的编号写入 alpha 的那一行。
    hints:
      - 看看 `read`：它把画出来的 alpha 乘以 255。
      - 一个通道只能存 0 到 1，更大的数会被截成 1。
      - 着色器要做的正好与 `read` 相反。
    words:
      from the front: 从前面
      from behind: 从后面
      other clicks: 其他点击
      Look from behind: 从后面看
