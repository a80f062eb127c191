title: Soft shadows from a depth texture
article: texts/depth-shadows.md
canvas: {size: [400, 300], background: [0.66, 0.79, 0.9]}
camera: {fov: 35, near: 1, far: 30, eye: [4.5, 5, 8], target: [0, 0.1, 0]}
textures: {depths: {size: [512, 512], format: depth, compare: less-equal}}
state: {sun: -60, spread: 1}
derived: {to_sun: "vec3(0.8 * sin(radians(sun)), 0.6, 0.8 * cos(radians(sun)))"}
objects:
  - {geometry: {shape: cube, size: [6, 0.3, 6]}, position: [0, -0.15, 0], color: [0.95, 0.89, 0.8]}
  - {repeat: 4, geometry: {shape: cylinder, size: [0.4, 1.7, 0.4]}, position: [-2.2, 0.85, 1.2 * index - 1.8], color: [0.96, 0.94, 0.9]}
  - {geometry: {shape: cube, size: [0.64, 0.24, 4.4]}, position: [-2.2, 1.82, 0], color: [0.9, 0.55, 0.4]}
  - geometry: {shape: torus, size: 2.2}
    position: [0.5, 1.25, -0.5]
    transform: rotate(40 * time, 0, 1, 0) * rotate(70, 1, 0, 0)
    color: [0.16, 0.68, 0.66]
  - {geometry: {shape: sphere, size: 1}, position: [0.1, 0.5, 1.8], color: [0.95, 0.42, 0.35]}
  - {geometry: {shape: cube, size: 0.7}, position: [2, 0.35, 0.7], transform: "rotate(20, 0, 1, 0)", color: [0.98, 0.76, 0.28]}
passes:
  - {name: light, target: depths, camera: {type: orthographic, bounds: [-4.5, 4.5, -4.5, 4.5], near: 2, far: 18, eye: 10 * to_sun}}
  - uniforms: {u_depths: depths, u_light_camera: light.projection * light.view, u_to_sun: to_sun, u_spread: spread / 512}
    shaders:
      fragment: |
        #version 300 es
        precision highp float;
        uniform highp sampler2DShadow u_depths;
        uniform mat4 u_light_camera;
        uniform vec3 u_to_sun;
        uniform float u_spread;
        in vec3 v_position, v_normal;
        in vec4 v_color;
        out vec4 color;
        void main() {
          vec3 n = normalize(v_normal);
          vec3 seen = 0.5 + 0.5 * (u_light_camera * vec4(v_position + 0.04 * n, 1.0)).xyz;
          float lit = 0.0;
          for (int k = 0; k < 9; k++) lit += texture(u_depths, seen + vec3(u_spread * vec2(k % 3 - 1, k / 3 - 1), -0.003)) / 9.0;
          color = vec4(v_color.rgb * (vec3(0.45, 0.47, 0.62) + vec3(0.85, 0.72, 0.45) * lit * max(dot(n, u_to_sun), 0.0)), 1.0);
        }
controls:
  - {type: slider, label: Sun (degrees), bind: sun, min: -180, max: 180}
  - {type: slider, label: Spread (texels), bind: spread, min: 0, max: 8}
checks:
  - name: the floor in front of the ball is in its shadow only when the sun is behind it
    steps:
      - set: {sun: 180}
      - expect: {pixel: [132, 216], color: "vec3(0.95, 0.89, 0.8) * vec3(0.45, 0.47, 0.62)"}
      - set: {sun: 0}
      - expect: {pixel: [132, 216], color: "vec3(0.95, 0.89, 0.8) * (vec3(0.45, 0.47, 0.62) + 0.6 * vec3(0.85, 0.72, 0.45))"}
translations:
  zh:
    title: 深度纹理与柔和的阴影边缘
    article: texts/depth-shadows.zh.md
    words:
      Sun (degrees): 太阳（度）
      Spread (texels): 间距（纹素）
