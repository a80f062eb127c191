title: A skybox and its reflection
article: texts/skybox.md
canvas: {size: [640, 480]}
camera: {eye: [0, 0.6, 4.2], fov: 50, far: 200}
interaction: drag-orbit
textures:
  sky: {cube: [images/sky-px.png, images/sky-nx.png, images/sky-py.png,
               images/sky-ny.png, images/sky-pz.png, images/sky-nz.png]}
uniforms: {u_sky: sky, u_eye: eye}
state: {glass: 0}
objects:
  - {geometry: {shape: cube, size: 100}, shaders: {fragment: sky.frag}}
  - shaders: {fragment: mirror.frag}
    uniforms: {u_glass: glass}
    objects:
      - geometry: {shape: sphere, size: 1.5, segments: 64}
      - geometry: {shape: torus, size: [3, 0.6, 3], segments: 64}
        transform: rotate(55, 1, 0, 0.5)
        interaction: {mode: spin, axis: y, speed: 15}
controls:
  - {type: slider, label: Glass, bind: glass, min: 0, max: 1}
checks:
  - name: the top of the ball mirrors the sky, and as glass shows the ground
    steps:
      - expect: {pixel: [300, 175], color: [0.1, 0.19, 0.5]}
      - set: {glass: 1}
      - expect: {pixel: [300, 175], color: [0.27, 0.3, 0.42]}
translations:
  zh:
    title: 天空盒与反射
    article: texts/skybox.zh.md
    words:
      Glass: 玻璃
