title: The split sum, worked out
article: texts/split-sum.md
canvas: {size: [520, 200]}
camera: {fov: 26, eye: [0, 0, 8]}
interaction: drag-orbit
textures:
  panorama: {file: images/meadow.hdr, format: rgba16f, wrap: [repeat, clamp]}
  sky: {size: [128, 128], type: cube, format: rgba16f, mipmaps: true}
  blurred: {size: [128, 128], type: cube, format: rgba16f, mipmaps: true}
  table: {size: [32, 32], format: rgba16f}
state: {metal: "#ffdb8f", furnace: false, restores: true}
objects:
  - name: box
    geometry: cube
    uniforms: {u_panorama: panorama}
    shaders:
      fragment: |
        precision highp float;
        #include "panorama.glsl"
        uniform highp sampler2D u_panorama;
        varying vec3 v_position;
        void main() { gl_FragColor = vec4(texture2D(u_panorama, place_of(normalize(v_position))).rgb, 1.0); }
  - {name: sheet, geometry: quad}
  - name: scene
    uniforms: {u_blurred: blurred, u_table: table, u_eye: eye, u_furnace: furnace, u_restores: restores}
    shaders:
      fragment: |
        #version 300 es
        precision highp float;
        #include "panorama.glsl"
        uniform highp samplerCube u_blurred;
        uniform highp sampler2D u_table;
        uniform vec3 u_eye;
        uniform float u_roughness;
        uniform bool u_is_sky, u_furnace, u_restores;
        in vec3 v_position, v_normal;
        in vec4 v_color;
        out vec4 color;
        vec3 mean_light(vec3 r) { return u_furnace ? vec3(1.0) : textureLod(u_blurred, r, 4.0 * u_roughness).rgb; }
        void main() {
          vec3 n = normalize(v_normal), v = normalize(u_eye - v_position), f0 = pow(v_color.rgb, vec3(2.2));
          vec2 ab = texture(u_table, vec2(dot(n, v), u_roughness)).rg;
          vec3 light = mean_light(reflect(-v, n)) * (f0 * ab.x + ab.y);
          if (u_restores) light *= 1.0 + f0 * (1.0 / (ab.x + ab.y) - 1.0);
          color = on_screen(u_is_sky ? mean_light(-v) : light);
        }
    objects:
      - {geometry: {shape: cube, size: 90}, uniforms: {u_is_sky: true, u_roughness: 0}}
      - repeat: 5
        geometry: {shape: sphere, size: 1.6, segments: 48}
        position: [(index - 2) * 1.8, 0]
        color: metal
        uniforms: {u_is_sky: false, u_roughness: index / 4}
passes:
  - {target: table, objects: [sheet], camera: none, shaders: {fragment: response-table.frag}}
  - {target: sky, objects: [box]}
  - {target: blurred, objects: [box]}
  - &blur {target: blurred, objects: [box], shaders: {fragment: prefilter.frag}, level: 1, uniforms: {u_sky: sky, u_roughness: 0.25}}
  - {<<: *blur, level: 2, uniforms: {u_sky: sky, u_roughness: 0.5}}
  - {<<: *blur, level: 3, uniforms: {u_sky: sky, u_roughness: 0.75}}
  - {<<: *blur, level: 4, uniforms: {u_sky: sky, u_roughness: 1}}
  - objects: [scene]
controls:
  - {type: color, label: Metal, bind: metal}
  - {type: toggle, label: White furnace, bind: furnace}
  - {type: toggle, label: Restore the lost light, bind: restores}
checks:
  - name: in the furnace, the roughest white metal returns all the light, but only 1 - ln 2 of it after one bounce
    steps:
      - set: {metal: white, furnace: true}
      - expect: {pixel: [455, 100], color: vec3(0.5 ** (1 / 2.2))}
      - set: {restores: false}
      - expect: {pixel: [455, 100], color: vec3(((1 - log(2)) / (2 - log(2))) ** (1 / 2.2))}
translations:
  zh:
    title: 算出分离求和
    article: texts/split-sum.zh.md
    words: {Metal: 金属, White furnace: 白炉, Restore the lost light: 补回丢失的光}
