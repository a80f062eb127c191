title: Mipmaps
article: texts/mipmaps.md
canvas: {size: [480, 320], background: "#212745"}
camera: {eye: [0, 1, 0], target: [0, 0, -4]}
geometry: {shape: quad, size: 120}
transform: rotate(-90, 1, 0, 0)
textures:
  plain: &chequer {size: [64, 64], color: "vec3((floor(texel.x / 8) + floor(texel.y / 8)) % 2)", wrap: repeat}
  one_level: {<<: *chequer, filter: [linear-mipmap-nearest, linear]}
  two_levels: {<<: *chequer, mipmaps: true}
state: {filter: 0, tint: false}
uniforms: {u_image: "choose(filter, plain, one_level, two_levels)", u_tint: tint, u_slide: fract(0.05 * time)}
shaders:
  fragment: |
    #extension GL_OES_standard_derivatives : enable
    precision highp float;
    uniform sampler2D u_image;
    uniform float u_slide;
    uniform bool u_tint;
    varying vec3 v_position;

    // The GPU works this out by itself. We repeat it only to show it.
    float level(vec2 texels) {
      float rho = max(length(dFdx(texels)), length(dFdy(texels)));
      return clamp(log2(rho), 0.0, 6.0);
    }

    void main() {
      vec2 uv = 0.5 * v_position.xz + u_slide;
      vec3 color = texture2D(u_image, uv).rgb;
      vec3 hue = 0.5 + 0.5 * cos(0.8 * floor(level(64.0 * uv) + 0.5) + vec3(0, 4, 2));
      gl_FragColor = vec4(u_tint ? mix(color, hue, 0.7) : color, 1.0);
    }
controls:
  - {type: choice, label: Mipmaps, bind: filter, options: [None, Nearest level, Between two levels]}
  - {type: toggle, label: Show the levels, bind: tint}
checks:
  - name: with mipmaps the far floor is the average of black and white
    steps:
      - set: {filter: 2}
      - expect: {pixel: [100, 76], color: [0.5, 0.5, 0.5]}
      - expect: {pixel: [243, 74], color: [0.5, 0.5, 0.5]}
      - expect: {pixel: [377, 78], color: [0.5, 0.5, 0.5]}
translations:
  zh:
    title: 多级渐远纹理
    article: texts/mipmaps.zh.md
    words: {Mipmaps: 多级渐远纹理, None: 不用, Nearest level: 取最近的一级, Between two levels: 在两级之间插值, Show the levels: 显示级别}
