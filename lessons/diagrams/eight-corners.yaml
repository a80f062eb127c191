title: A cube from eight corners
canvas: {size: [360, 320], background: "#212745"}
camera: {eye: [3, 3, 7], fov: 30, near: 1}
interaction: drag-orbit
state: {shown: 2}
text_size: 18
objects:
  - draw: {vertices: [0, 3 * shown], cull: none}
    geometry:
      attributes:
        color: [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1], [0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]
        position: [[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1],
                   [-1, -1, -1], [1, -1, -1], [1, 1, -1], [-1, 1, -1]]
      indices:
        - [0, 1, 2, 0, 2, 3]  # front
        - [1, 5, 6, 1, 6, 2]  # right
        - [3, 2, 6, 3, 6, 7]  # top
        - [4, 0, 3, 4, 3, 7]  # left
        - [5, 4, 7, 5, 7, 6]  # back
        - [4, 5, 1, 4, 1, 0]  # bottom
  - {geometry: {shape: cube, edges: true}, color: "#8f9ac8"}
  - repeat: 8
    text: "{index}"
    color: orange
    position: 1.18 * vec3(choose(index % 4, -1, 1, 1, -1), choose(index % 4, -1, -1, 1, 1), 1 if index < 4 else -1)
controls:
  - {type: slider, label: Triangles, bind: shown, min: 1, max: 12, step: 1}
translations:
  zh: {title: 八个角搭成的立方体, words: {Triangles: 三角形个数}}
