title: Adding up light by chance
canvas: {size: [360, 240], antialias: false}
camera: {eye: [0, 2.5, 5], target: [0, 0.8, 0]}
interaction: drag-orbit
geometry: quad
state: {samples: 16, by_cosine: true}
shaders: {vertex: rays.vert, fragment: monte-carlo.frag}
uniforms:
  u_to_world: inverse(view)
  u_size: viewport
  u_samples: samples
  u_by_cosine: by_cosine
controls:
  - {type: slider, label: Samples, bind: samples, min: 1, max: 256, step: 1}
  - {type: toggle, label: Follow the cosine, bind: by_cosine}
checks:
  - name: the far floor sees the whole sky, and so returns its albedo
    steps:
      - expect: {pixel: [5, 40], color: "vec3(0.6 ** (1 / 2.2))", tolerance: 0.03}
