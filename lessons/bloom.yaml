title: Bloom and tone mapping
article: texts/bloom.md
canvas: {size: [480, 320]}
camera: {fov: 35, eye: [0, 3, 7], target: [0, 0.5, 0]}
interaction: drag-orbit
textures:
  bright: {size: canvas, format: rgba16f}
  glow: {size: [240, 160], format: rgba16f}
state: {threshold: 1, strength: 1, exposure: 1, mapped: true}
objects:
  - name: scene
    objects:
      - {geometry: {shape: cylinder, size: [6, 0.2, 6]}, position: [0, -0.1, 0], color: [0.012, 0.016, 0.04]}
      - {geometry: {shape: sphere, size: 1.6}, position: [0, 0.8, 0], color: [0.08, 0.14, 0.4]}
      - {geometry: {shape: torus, size: [2.6, 0.08, 2.6]}, position: [0, 0.8, 0], transform: "rotate(20, 0, 0, 1)", color: [6, 2, 0.3], lit: false}
      - repeat: 6
        geometry: {shape: sphere, size: 0.36, center: [0, 0.3, 2.2]}
        transform: rotate(60 * index + 15 * time, 0, 1, 0)
        color: 3.2 + 2.8 * cos(radians(60 * index - vec3(0, 120, 240)))
        lit: false
  - {name: picture, geometry: quad}
passes:
  - {target: bright, objects: [scene], background: [0.002, 0.003, 0.01], picks: true}
  - &blur {target: glow, objects: [picture], camera: none, shaders: {fragment: glow.frag}, uniforms: {u_image: bright, u_step: [1 / 240, 0], u_threshold: threshold}}
  - {<<: *blur, uniforms: {u_image: glow, u_step: [0, 1 / 160], u_threshold: 0}}
  - objects: [picture]
    camera: none
    uniforms: {u_scene: bright, u_glow: glow, u_strength: strength, u_exposure: exposure, u_mapped: mapped}
    shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_scene, u_glow;
        uniform float u_strength, u_exposure;
        uniform bool u_mapped;
        varying vec2 v_uv;
        void main() {
          vec3 light = u_exposure * (texture2D(u_scene, v_uv).rgb + u_strength * texture2D(u_glow, v_uv).rgb);
          gl_FragColor = vec4(pow(u_mapped ? light / (1.0 + light) : light, vec3(1.0 / 2.2)), 1.0);
        }
controls:
  - {type: slider, label: Threshold, bind: threshold, min: 0, max: 6}
  - {type: slider, label: Bloom, bind: strength, min: 0, max: 3}
  - {type: slider, label: Exposure, bind: exposure, min: 0.1, max: 4}
  - {type: toggle, label: Tone mapping, bind: mapped}
checks:
  - name: the nearest lamp is (6, 1.8, 1.8), which tone mapping keeps red and clipping makes white
    steps:
      - set: {strength: 0}
      - expect: {pixel: [240, 246], color: "(vec3(6, 1.8, 1.8) / vec3(7, 2.8, 2.8)) ** (1 / 2.2)"}
      - set: {mapped: false}
      - expect: {pixel: [240, 246], color: white}
translations:
  zh:
    title: 泛光与色调映射
    article: texts/bloom.zh.md
    words:
      Threshold: 阈值
      Bloom: 泛光
      Exposure: 曝光
      Tone mapping: 色调映射
