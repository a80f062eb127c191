title: Shadows that soften with distance
article: texts/soft-shadows.md
canvas: {size: [400, 300], background: [0.66, 0.79, 0.9]}
camera: {fov: 35, eye: [0, 5.5, 8.5], target: [0, 0.5, 0]}
textures: {depths: {size: [512, 512], format: depth}}
state: {way: 1, sun_width: 10, elevation: 50, height: 1.5}
derived:
  to_sun: vec3(-0.6, 0, -0.8) * cos(radians(elevation)) + vec3(0, sin(radians(elevation)), 0)
  tan_alpha: tan(radians(sun_width / 2))
objects:
  - {geometry: {shape: cube, size: [6, 0.2, 6]}, position: [0, -0.1, 0], color: [0.95, 0.9, 0.82]}
  - {geometry: {shape: cylinder, size: [0.3, 2.8, 0.3]}, position: [-2.2, 1.4, -0.2], color: [0.95, 0.42, 0.35]}
  - {geometry: {shape: cube, size: [1.6, 0.02, 1.6]}, position: [0.8, height, 0], color: [0.16, 0.68, 0.66]}
  - {geometry: {shape: sphere, size: 0.8}, position: [-2.1, 0.4, 1.8], color: [0.98, 0.76, 0.28]}
passes:
  - name: sun
    target: depths
    camera: {type: orthographic, bounds: [-4.5, 4.5, -4.5, 4.5], near: 2, far: 18, eye: 10 * to_sun, up: [1, 0, 0]}
  - shaders: {fragment: pcss.frag}
    uniforms: {u_depths: depths, u_sun_view: sun.view, u_tan_alpha: tan_alpha, u_way: way}
controls:
  - {type: choice, label: Show, bind: way, options: [One blur (PCF), Soft shadows (PCSS), The mean gap]}
  - {type: slider, label: Width of the sun (degrees), bind: sun_width, min: 0, max: 16}
  - {type: slider, label: Elevation of the sun (degrees), bind: elevation, min: 45, max: 90}
  - {type: slider, label: Height of the tile, bind: height, min: 0.1, max: 2.5}
checks:
  - name: at noon, the floor under the tile gets only the sky's light, and finds the tile's top above it
    steps:
      - set: {elevation: 90, height: 2}
      - expect: {pixel: [238, 170], color: "vec3(0.95, 0.9, 0.82) * vec3(0.4, 0.43, 0.58)"}
      - set: {way: 2}
      - expect: {pixel: [238, 170], color: vec3(2 / 4)}
translations:
  zh:
    title: 越远越柔和的阴影
    article: texts/soft-shadows.zh.md
    words:
      Show: 显示
      One blur (PCF): 均匀模糊（PCF）
      Soft shadows (PCSS): 软阴影（PCSS）
      The mean gap: 平均间距
      Width of the sun (degrees): 太阳的角直径（度）
      Elevation of the sun (degrees): 太阳高度角（度）
      Height of the tile: 薄板的高度
