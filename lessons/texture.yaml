title: A texture
article: texts/texture.md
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
translations:
  zh:
    title: 纹理
    article: texts/texture.zh.md
    words:
      Zoom: 放大
      Filter: 过滤方式
      Linear: 线性
      Nearest: 最近邻
