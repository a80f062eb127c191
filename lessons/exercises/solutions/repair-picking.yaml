title: Repair the picking shader (solution)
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
      v_color.a = u_picking ? a_face / 255.0 : 1.0;
    }
  fragment: colored.frag
