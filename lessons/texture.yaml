title: A texture
description: |
  Each vertex carries **texture coordinates**, `uv`, that pin it to a place in a picture: (0, 0) is the
  bottom-left corner and (1, 1) the top-right. They are blended across the square like colours, and
  the fragment shader looks up the picture there.

  **Try:** zoom far in, and compare the two filters. *Linear* blends the four nearest texels;
  *nearest* shows each as a square.
canvas: {size: [400, 400]}
geometry: {shape: quad, size: 1}
transform: scale(zoom)
shaders: {vertex: textured.vert, fragment: textured.frag}
textures: {smooth: images/card.png, blocky: {file: images/card.png, filter: nearest}}
uniforms: {u_mvp: mvp, u_image: "choose(filter, smooth, blocky)"}
state: {zoom: 1, filter: 0}
controls:
  - {type: slider, label: Zoom, bind: zoom, min: 0.5, max: 16}
  - {type: choice, label: Filter, bind: filter, options: [Linear, Nearest]}
checks:
  - name: the picture is upright
    steps:
      - expect: {pixel: [130, 130], color: [0.97, 0.68, 0.44]}
      - expect: {pixel: [270, 270], color: [0.19, 0.49, 0.82]}
