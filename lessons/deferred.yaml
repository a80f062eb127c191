title: Deferred shading
article: texts/deferred.md
canvas: {size: [400, 300], background: [0.13, 0.14, 0.26]}
camera: {fov: 38, near: 1, far: 30, eye: [3.4, 4.7, 6], target: [0, -0.3, 0]}
textures:
  colors: {size: canvas}
  normals: {size: canvas, format: rgba16f}
  positions: {size: canvas, format: rgba16f}
state: {show: 0}
objects:
  - name: scene
    shaders: {fragment: g-buffer.frag}
    objects:
      - {geometry: {shape: cube, size: [6.4, 0.2, 6.4]}, position: [0, -0.1, 0], color: [0.8, 0.8, 0.85]}
      - {geometry: {shape: sphere, size: 1.6}, position: [0, 0.8, 0]}
      - repeat: 6
        transform: rotate(60 * index, 0, 1, 0)
        objects:
          - {geometry: {shape: cube, size: [0.44, 0.9, 0.44]}, position: [1.9, 0.45, 0], color: [1, 0.85, 0.65]}
          - {geometry: {shape: sphere, size: 0.6, center: [1.9, 0.3, 0]}, transform: "rotate(30, 0, 1, 0)", color: [0.65, 0.9, 1]}
  - name: lamps
    repeat: 12
    derived:
      at: (rotate(30 * index + 30 * time, 0, 1, 0) * (vec4(1.3, 1.4, 0, 1) if index % 2 else vec4(2.7, 0.6, 0, 1))).xyz
      tint: 0.5 + 0.5 * cos(radians(30 * index - vec3(0, 120, 240)))
  - name: lighting
    geometry: quad
    uniforms: {u_colors: colors, u_normals: normals, u_positions: positions, u_show: show == 1, Lamps: {at: lamps.at, tint: lamps.tint}}
    shaders:
      fragment: |
        #version 300 es
        precision highp float;
        uniform sampler2D u_colors, u_normals, u_positions;
        uniform Lamps { vec3 at[12], tint[12]; };
        uniform bool u_show;
        in vec2 v_uv;
        out vec4 color;
        void main() {
          vec4 c = texture(u_colors, v_uv);
          if (c.a == 0.0) discard;
          vec3 n = texture(u_normals, v_uv).xyz, p = texture(u_positions, v_uv).xyz;
          vec3 light = vec3(0.22, 0.23, 0.33) + 0.07 * n.y;
          for (int k = 0; k < 12; k++) {
            float near = max(1.0 - distance(at[k], p) / 2.4, 0.0);
            light += 2.4 * tint[k] * near * near * max(dot(n, normalize(at[k] - p)), 0.0);
          }
          color = vec4(!u_show ? c.rgb * light : v_uv.x < 0.35 ? c.rgb : v_uv.x < 0.65 ? 0.5 + 0.5 * n : 0.5 + p / 7.0, 1.0);
        }
passes:
  - {target: [colors, normals, positions], objects: [scene], background: [0, 0, 0, 0], picks: true}
  - {objects: [lighting], camera: none}
controls:
  - {type: choice, label: Show, bind: show, options: [The lit scene, The three pictures]}
checks:
  - name: the floor has its own colour, a normal that points up, and its position
    steps:
      - set: {show: 1}
      - expect: {pixel: [14, 148], color: [0.8, 0.8, 0.85]}
      - expect: {pixel: [214, 281], color: [0.5, 1, 0.5]}
      - expect: {pixel: [360, 153], color: "0.5 + vec3(2.8, 0, -1) / 7"}
translations:
  zh:
    title: 延迟着色
    article: texts/deferred.zh.md
    words:
      Show: 显示
      The lit scene: 光照结果
      The three pictures: G 缓冲区的三张图
