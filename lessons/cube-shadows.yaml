title: Shadows in every direction
article: texts/cube-shadows.md
canvas: {size: [400, 300], background: [0.14, 0.14, 0.24]}
camera: {fov: 50, near: 1, far: 30, eye: [0.4, 2, 6.1], target: [0, 1.7, 0]}
textures: {distances: {size: [512, 512], type: cube, format: rgba32f, filter: nearest}}
state: {height: 1.5}
derived: {lamp: [0, height, 0]}
objects:
  - name: room
    uniforms: {u_lamp: lamp, u_distances: distances}
    shaders:
      fragment: |
        precision highp float;
        uniform vec3 u_lamp;
        uniform samplerCube u_distances;
        varying vec3 v_position, v_normal;
        varying vec4 v_color;
        void main() {
          vec3 n = normalize(v_normal), l = u_lamp - v_position, d = 0.04 * n - l;
          float lit = step(length(d) - 0.04, textureCube(u_distances, d).r) * max(dot(n, normalize(l)), 0.0);
          vec3 light = vec3(0.36, 0.35, 0.48) + 0.05 * n.y + vec3(1.0, 0.85, 0.5) * lit / (1.0 + 0.06 * dot(l, l));
          gl_FragColor = vec4(v_color.rgb * light, 1.0);
        }
    objects:
      - {geometry: {shape: quad, size: 6}, transform: "rotate(-90, 1, 0, 0)", color: [0.92, 0.86, 0.78]}
      - {geometry: {shape: quad, size: 6}, position: [0, 3.6, 0], transform: "rotate(90, 1, 0, 0)", color: [0.92, 0.9, 0.88]}
      - repeat: 3
        geometry: {shape: quad, size: [6, 3.6], center: [0, 1.8, -3]}
        transform: rotate(90 - 90 * index, 0, 1, 0)
        color: choose(index, vec3(0.95, 0.5, 0.42), vec3(0.92, 0.88, 0.82), vec3(0.3, 0.72, 0.72))
      - repeat: 6
        geometry: {shape: cube, size: [0.22, 1.8, 0.22], center: [1.3, 0.9, 0]}
        transform: rotate(60 * index + 20 * time, 0, 1, 0)
        color: [0.98, 0.78, 0.36]
      - {geometry: {shape: torus, size: 1.4}, position: [0.2, 2.8, 0.35], color: [0.5, 0.56, 0.95]}
      - {geometry: {shape: sphere, size: 0.6}, position: [0.35, 0.7, 0.45], color: [0.95, 0.42, 0.35]}
  - {geometry: {shape: sphere, size: 0.24}, position: lamp, color: [1, 0.97, 0.8], lit: false}
passes:
  - target: distances
    objects: [room]
    camera: {eye: lamp, near: 0.1, far: 20}
    background: [100, 100, 100]
    shaders:
      fragment: |
        precision highp float;
        uniform vec3 u_lamp;
        varying vec3 v_position;
        void main() { gl_FragColor = vec4(distance(v_position, u_lamp)); }
  - {}
controls:
  - {type: slider, label: Lamp height, bind: height, min: 1.2, max: 2.2}
checks:
  - name: the floor beyond the ball is in its shadow, and the back wall opposite the lamp is lit
    steps:
      - expect: {pixel: [226, 257], color: "vec3(0.92, 0.86, 0.78) * (vec3(0.36, 0.35, 0.48) + 0.05)"}
      - expect: {pixel: [206, 127], color: "vec3(0.92, 0.88, 0.82) * (vec3(0.36, 0.35, 0.48) + vec3(1, 0.85, 0.5) * 0.974 / 1.569)"}
translations:
  zh:
    title: 点光源的全向阴影
    article: texts/cube-shadows.zh.md
    words:
      Lamp height: 灯的高度
