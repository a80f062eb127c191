title: Picking among a thousand
article: texts/pick-many.md
canvas: {size: [640, 560], background: "#14161c"}
camera: {eye: [15, 11, 20], fov: 38}
state: {last: -1}
interaction: drag-orbit
objects:
  - repeat: 1000
    geometry: {shape: cube, size: 0.55}
    position: floor(index / vec3(1, 10, 100)) % 10 - 4.5
    transform: scale(1.7 if picked else 1)
    color: orange if picked else mix(steelblue, paleturquoise, random(index))
    shaders: {fragment: pick-id.frag}
    uniforms: {u_picking: false, u_id: "floor(index / vec3(1, 10, 100)) % 10 / 9"}
    interaction:
      mode: pick-object
      uniforms: {u_picking: true}
      read: pixel.a > 0 and dot(round(pixel.rgb * 9), vec3(1, 10, 100)) == index
      set: {last: index}
      message: Cube {index}
checks:
  - name: the nearest corner is the last cube
    steps:
      - click: [352, 225]
      - expect: {message: Cube 999}
      - click: [5, 5]
      - expect: last == 999
translations:
  zh:
    title: 从一千个物体中拾取
    article: texts/pick-many.zh.md
    words:
      Cube {index}: "{index} 号立方体"
