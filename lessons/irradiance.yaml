title: Light from a picture
article: texts/irradiance.md
canvas: {size: [480, 240]}
camera: {fov: 40, eye: [0, 0.4, 5]}
interaction: drag-orbit
textures:
  panorama: {file: images/meadow.hdr, format: rgba16f, mipmaps: true, wrap: [repeat, clamp]}
  irradiance: {size: [64, 32], format: rgba16f, wrap: [repeat, clamp]}
state: {show: 0, stops: 0}
uniforms: {u_exposure: 2 ** stops}
shaders: {common: '#include "panorama.glsl"'}
objects:
  - name: things
    uniforms: {u_irradiance: irradiance}
    shaders:
      fragment: |
        uniform highp sampler2D u_irradiance;
        uniform float u_exposure;
        varying vec3 v_normal;
        varying vec4 v_color;
        void main() {
          vec3 E = texture2D(u_irradiance, place_of(normalize(v_normal))).rgb;
          gl_FragColor = on_screen(u_exposure * v_color.rgb / 3.14159 * E);
        }
    objects:
      - {geometry: {shape: sphere, size: 2, segments: 48}, color: [0.9, 0.9, 0.9]}
      - {geometry: {shape: torus, size: 1.6}, position: [-2.2, 0, 0], transform: "rotate(60, 1, 0, 0)", color: [0.8, 0.2, 0.1]}
      - {geometry: {shape: cube, size: 1}, position: [2.2, 0, 0], transform: "rotate(35, 1, 1, 0)", color: [0.9, 0.9, 0.9]}
  - name: sky
    geometry: {shape: cube, size: 100}
    uniforms: {u_panorama: panorama, u_eye: eye}
    shaders:
      fragment: |
        #version 300 es
        uniform highp sampler2D u_panorama;
        uniform vec3 u_eye;
        uniform float u_exposure;
        in vec3 v_position;
        out vec4 color;
        void main() { color = on_screen(u_exposure * textureLod(u_panorama, place_of(normalize(v_position - u_eye)), 0.0).rgb); }
  - name: sheet
    geometry: quad
    uniforms: {u_map: panorama if show == 1 else irradiance, u_scale: 1 if show == 1 else 1 / pi}
    shaders:
      fragment: |
        uniform highp sampler2D u_map;
        uniform float u_exposure, u_scale;
        varying vec2 v_uv;
        void main() { gl_FragColor = on_screen(u_exposure * u_scale * texture2D(u_map, v_uv).rgb); }
passes:
  - {target: irradiance, objects: [sheet], camera: none, shaders: {fragment: irradiance.frag}, uniforms: {u_panorama: panorama}}
  - {objects: [things, sky], when: show == 0}
  - {objects: [sheet], camera: none, when: show > 0}
controls:
  - {type: choice, label: Show, bind: show, options: [The scene, The panorama, The irradiance map]}
  - {type: slider, label: Exposure (stops), bind: stops, min: -12, max: 3, step: 0.5}
checks:
  - name: eleven stops down, the sun of (2000, 1700, 1300) is still bright
    steps:
      - set: {show: 1, stops: -11}
      - expect: {pixel: [75, 75], color: "(vec3(2000, 1700, 1300) / (2048 + vec3(2000, 1700, 1300))) ** (1 / 2.2)"}
translations:
  zh:
    title: 用图像照明
    article: texts/irradiance.zh.md
    words:
      Show: 显示
      The scene: 场景
      The panorama: 全景图
      The irradiance map: 辐照度贴图
      Exposure (stops): 曝光（挡）
