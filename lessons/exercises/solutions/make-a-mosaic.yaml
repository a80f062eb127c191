title: Make a mosaic (solution)
canvas: {size: [320, 320]}
geometry: quad
textures: {card: ../images/card.png}
state: {cells: 10}
uniforms: {u_image: card, u_cells: cells}
controls: [{type: slider, label: Cells, bind: cells, min: 2, max: 40, step: 1}]
shaders:
  fragment: |
    precision mediump float;
    uniform sampler2D u_image;
    uniform float u_cells;
    varying vec2 v_uv;

    void main() {
      vec2 uv = (floor(v_uv * u_cells) + 0.5) / u_cells;
      gl_FragColor = texture2D(u_image, uv);
    }
