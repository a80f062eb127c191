title: Normal maps
article: texts/normal-map.md
canvas: {size: [400, 300], background: [0.17, 0.2, 0.3]}
camera: {fov: 32, near: 1, far: 30, eye: [0, 2, 7]}
textures: {studs: images/studs-normal.png}
state: {bump: 1}
uniforms: {u_normals: studs, u_bump: bump, u_eye: eye, u_tiles: [1, 1]}
objects:
  - geometry: {shape: cube, size: 1.6}
    position: [-1.25, 0, 0]
    transform: rotate(15, 1, 0, 0) * rotate(40 + 30 * time, 0, 1, 0)
    color: [0.92, 0.52, 0.32]
  - geometry: {shape: torus, size: 2.4}
    position: [1.3, 0, 0]
    transform: rotate(-20, 0, 1, 0) * rotate(60, 1, 0, 0) * rotate(15 * time, 0, 1, 0)
    color: [0.22, 0.72, 0.68]
    uniforms: {u_tiles: [6, 2]}
shaders:
  fragment: |
    precision highp float;
    uniform sampler2D u_normals;
    uniform float u_bump;
    uniform vec2 u_tiles;
    uniform vec3 u_eye;
    varying vec3 v_position, v_normal, v_tangent;
    varying vec2 v_uv;
    varying vec4 v_color;
    void main() {
      vec3 N = normalize(v_normal), T = normalize(v_tangent - dot(v_tangent, N) * N), B = cross(N, T);
      vec3 m = 2.0 * texture2D(u_normals, v_uv * u_tiles).rgb - 1.0;
      vec3 n = normalize(u_bump * (m.x * T + m.y * B) + m.z * N);
      vec3 l = normalize(vec3(-2.0, 4.0, 4.0) - v_position), h = normalize(l + normalize(u_eye - v_position));
      vec3 light = vec3(0.3, 0.32, 0.42) + 0.12 * n.y + vec3(0.8, 0.72, 0.58) * max(dot(n, l), 0.0);
      gl_FragColor = vec4(v_color.rgb * light + 0.3 * pow(max(dot(n, h), 0.0), 24.0), 1.0);
    }
controls:
  - {type: slider, label: Bump, bind: bump, min: 0, max: 1}
checks:
  - name: with no bump, the middle of the box's top is lit as a flat face
    steps:
      - set: {bump: 0}
      - expect: {pixel: [104, 97], color: "vec3(0.92, 0.52, 0.32) * (vec3(0.3, 0.32, 0.42) + 0.116 + vec3(0.8, 0.72, 0.58) * 0.814)"}
translations:
  zh:
    title: 法线贴图
    article: texts/normal-map.zh.md
    words:
      Bump: 凹凸
