title: A cube from indices
description: |
  A cube is 12 triangles, or 36 corners. **Indices** let triangles share vertices, so each face needs
  only four. Faces cannot share with each other here, since a vertex has just one colour: that makes 24.

  **Try:** drag to look around, and open the *Wireframe* view in the Inspector. Then cull the front
  faces, and see the cube from inside.
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [3, 3, 7]}
geometry:
  shape: cube
  attributes:
    color: {per: face, values: [[0.4, 0.4, 1], [0.4, 1, 0.4], [1, 0.4, 0.4], [1, 1, 0.4], [1, 1, 1], [0.4, 1, 1]]}
lit: false
draw: {cull: front if inside else back}
interaction: drag-orbit
state: {inside: false}
controls:
  - {type: toggle, label: Cull the front faces, bind: inside}
checks:
  - name: the front face hides the back one
    steps:
      - expect: {pixel: [160, 200], color: [0.4, 0.4, 1]}
      - set: {inside: true}
      - expect: {pixel: [230, 160], color: [0.4, 1, 1]}
