title: Drawing into a texture
article: texts/render-to-texture.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, eye: [0, 0, 7]}
shaders: {vertex: textured.vert, fragment: textured.frag}
textures: {card: images/card.png, film: {size: [256, 256]}}
uniforms: {u_mvp: mvp}
state: {distance: 7}
derived: {turn: "rotate(20, 1, 0, 0) * rotate(30 * time, 0, 1, 0)"}
objects:
  - {name: actor, geometry: cube, transform: turn, uniforms: {u_image: card}}
  - {name: cinema, geometry: quad, position: [0, 0, 1], transform: turn, uniforms: {u_image: film}}
passes:
  - {target: film, objects: [actor], background: [0.2, 0.2, 0.4], camera: {fov: 30, near: 1, eye: [0, 2, distance]}}
  - {objects: [cinema]}
controls:
  - {type: slider, label: Inner camera's distance, bind: distance, min: 3, max: 20}
checks:
  - name: the square shows the first pass
    steps:
      - expect: {pixel: [85, 100], color: [0.2, 0.2, 0.4]}
      - expect: {pixel: [150, 230], color: [0.91, 0.78, 0.33]}
      - set: {distance: 20}
      - expect: {pixel: [150, 230], color: [0.2, 0.2, 0.4]}
translations:
  zh:
    title: 渲染到纹理
    article: texts/render-to-texture.zh.md
    words:
      Inner camera's distance: 内部相机的距离
