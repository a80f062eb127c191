title: A first triangle
description: |
  A GPU draws by running two small programs. The **vertex shader** runs once for each corner and
  says where it goes. The **fragment shader** runs once for each pixel inside and says its colour.

  Here each corner has a colour of its own. The GPU blends the three across the triangle before the
  fragment shader sees them. With no camera, x and y run from -1 to 1 over the canvas.

  **Try:** move the slider, then open the *Source* tab and find the line that applies it.
canvas: {size: [480, 480], background: "#14161c"}
geometry:
  attributes:
    position: [[0, 0.8], [-0.8, -0.7], [0.8, -0.7]]
    color: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
shaders: {vertex: colored.vert, fragment: colored.frag}
uniforms: {u_mvp: scale(size)}
state: {size: 1}
controls:
  - {type: slider, label: Size, bind: size, min: 0.1, max: 2}
checks:
  - name: the middle has a third of each corner's colour
    steps:
      - expect: {pixel: [240, 288], color: [0.333, 0.333, 0.333]}
      - expect: {pixel: [240, 52], color: red}
      - set: {size: 0.5}
      - expect: {pixel: [240, 52], color: "#14161c"}
