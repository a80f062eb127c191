title: Morph targets
canvas: {size: [360, 360], background: "#212745"}
state: {smile: 0.7, open: 0.3, shows_paths: false}
draw: {depth_test: false}
functions:
  # The mouth is a strip. Its vertices take turns on the upper lip and the lower one.
  across: {of: [i], is: floor(i / 2) / 8 - 1}
  lip: {of: [i], is: (1 - 2 * (i % 2)) * sqrt(1 - across(i)**2)}
  neutral: {of: [i], is: "vec2(0.36 * across(i), 0.03 * lip(i) - 0.36)"}
  smiling: {of: [i], is: "vec2(0.5 * across(i), 0.03 * lip(i) - 0.46 + 0.3 * across(i)**2)"}
  gaping: {of: [i], is: "vec2(0.26 * across(i), 0.2 * lip(i) - 0.42)"}
objects:
  - {geometry: {shape: circle, size: 1.8, segments: 64}, color: gold}
  - {repeat: 2, geometry: {shape: circle, size: [0.16, 0.26]}, position: [0.6 * index - 0.3, 0.28], color: "#402030"}
  - geometry:
      primitive: triangle-strip
      count: 34
      attributes:
        position: neutral(index)
        smile: smiling(index) - neutral(index)
        open: gaping(index) - neutral(index)
    color: "#902838"
    uniforms: {u_smile: smile, u_open: open}
    shaders:
      vertex: |
        attribute vec2 a_position;
        attribute vec2 a_smile;
        attribute vec2 a_open;
        uniform float u_smile;
        uniform float u_open;

        void main() {
          vec2 p = a_position + u_smile * a_smile + u_open * a_open;
          gl_Position = vec4(p, 0.0, 1.0);
        }
  - visible: shows_paths
    geometry: {primitive: lines, count: 68, attributes: {position: "mix(neutral(floor(index / 2)), smiling(floor(index / 2)), index % 2)"}}
    color: navy
    draw: {line_width: 2}
controls:
  - {type: slider, label: Smile, bind: smile, min: -1, max: 2, step: 0.05}
  - {type: slider, label: Open, bind: open, min: 0, max: 1, step: 0.05}
  - {type: toggle, label: Show the smile's offsets, bind: shows_paths}
checks:
  - name: a smile lowers the middle of the mouth by a tenth, and opening it adds to that
    steps:
      - set: {smile: 1, open: 0}
      - expect: {pixel: [180, 263], color: "#902838"}
      - expect: {pixel: [180, 245], color: gold}
      - set: {open: 1}
      - expect: {pixel: [180, 305], color: "#902838"}
