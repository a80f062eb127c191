title: A ray and a mesh
canvas: {size: [360, 240], antialias: false}
camera: {eye: [0, 4, 3], target: [0, 0.7, 0]}
interaction: drag-orbit
geometry: quad
state: {is_smooth: false, bounded: true, cost: false}
textures:
  ring: {triangles: {shape: torus, segments: [12, 6], center: [0, 1, 0]}}
shaders: {vertex: rays.vert, fragment: ray-traced-mesh.frag}
uniforms:
  u_to_world: inverse(view)
  u_size: viewport
  u_mesh: ring
  u_smooth: is_smooth
  u_bounded: bounded
  u_cost: cost
controls:
  - {type: toggle, label: Smooth normals, bind: is_smooth}
  - {type: toggle, label: Bounding sphere, bind: bounded}
  - {type: toggle, label: Show the cost, bind: cost}
checks:
  - name: the bounding sphere spares the corner's rays all their tests
    steps:
      - set: {cost: true}
      - expect: {pixel: [5, 235], color: black}
      - set: {bounded: false}
      - expect: {pixel: [5, 235], color: white}
