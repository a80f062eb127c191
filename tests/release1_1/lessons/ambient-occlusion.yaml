title: Ambient occlusion
canvas: {size: [480, 320], background: [0.72, 0.85, 0.95]}
camera: {fov: 32, near: 1, eye: [5, 5, 7], target: [0, 0.3, 0]}
interaction: drag-orbit
textures:
  colors: {size: canvas}
  normals: &floats {size: canvas, format: rgba32f, filter: nearest}
  positions: *floats
  openness: {size: canvas}
state: {radius: 0.7, show: 0}
objects:
  - name: scene
    shaders: {fragment: g-buffer.frag}
    objects:
      - {geometry: {shape: cube, size: [6, 0.2, 6]}, position: [0, -0.1, 0], color: [0.95, 0.9, 0.82]}
      - repeat: 16
        geometry: {shape: cube, size: [0.6, 1, 0.6], center: [0, 0.5, 0]}
        position: [index % 4 * 0.8 - 1.9, 0, floor(index / 4) * 0.8 - 1.9]
        transform: scale(1, 1.7 - 0.2 * (index % 4 + floor(index / 4)) + 0.3 * sin(5 * index), 1)
        color: mix(vec3(0.98, 0.62, 0.5), vec3(0.98, 0.86, 0.55), random(index))
      - {geometry: {shape: sphere, size: 1.1}, position: [1.7, 0.55, -0.6], color: [0.45, 0.82, 0.8]}
      - {geometry: {shape: torus, size: 1.5}, position: [-0.4, 0.19, 1.8], color: [0.62, 0.68, 0.98]}
  - {name: picture, geometry: quad}
passes:
  - {name: seen, target: [colors, normals, positions], objects: [scene], background: [0, 0, 0, 0], picks: true}
  - target: openness
    objects: [picture]
    camera: none
    shaders: {fragment: occlusion.frag}
    uniforms: {u_normals: normals, u_positions: positions, u_camera: seen.projection * seen.view, u_radius: radius}
  - objects: [picture]
    camera: none
    uniforms: {u_colors: colors, u_normals: normals, u_openness: openness, u_pixel: 1 / viewport, u_show: show}
    shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_colors, u_normals, u_openness;
        uniform vec2 u_pixel;
        uniform int u_show;
        varying vec2 v_uv;
        void main() {
          vec4 c = texture2D(u_colors, v_uv);
          if (c.a == 0.0) discard;
          float open = 0.0;  // Each read falls between four pixels, so these four are a mean of sixteen.
          for (float k = 0.0; k < 4.0; k++) open += texture2D(u_openness, v_uv + (2.0 * vec2(mod(k, 2.0), floor(k / 2.0)) - 1.5) * u_pixel).r / 4.0;
          vec3 sky = c.rgb * (0.86 + dot(texture2D(u_normals, v_uv).xyz, vec3(-0.04, 0.14, 0.04)));
          gl_FragColor = vec4(u_show == 0 ? sky * open : u_show == 1 ? vec3(open) : sky, 1.0);
        }
controls:
  - {type: choice, label: Show, bind: show, options: [With occlusion, The occlusion alone, Without it]}
  - {type: slider, label: Radius, bind: radius, min: 0.05, max: 1.5}
checks:
  - name: open floor is not darkened, and floor under the ball is
    steps:
      - expect: {pixel: [282, 271], color: [0.95, 0.9, 0.82]}
      - set: {show: 1}
      - expect: {pixel: [282, 271], color: white}
      - expect: {pixel: [344, 199], color: [0.45, 0.45, 0.45], tolerance: 0.3}
