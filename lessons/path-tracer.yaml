title: A path tracer
article: texts/path-tracer.md
canvas: {size: [360, 240], antialias: false}
camera: {eye: [0, 2.4, 6], target: [0, 0.8, 0]}
interaction: drag-orbit
geometry: quad
state: {bounces: 4, lamp: 2, furnace: false}
shaders: {vertex: rays.vert}
textures:
  mean: {size: canvas, format: rgba32f, filter: nearest}
uniforms: {u_mean: mean}
passes:
  - name: paths
    target: mean
    restart: [view, bounces, lamp, furnace]
    when: runs < 4000
    shaders: {fragment: path-tracer.frag}
    uniforms:
      u_runs: runs
      u_to_world: inverse(view)
      u_size: viewport
      u_bounces: bounces
      u_lamp: lamp
      u_furnace: furnace
  - shaders:
      fragment: |
        #version 300 es
        precision highp float;
        uniform highp sampler2D u_mean;
        out vec4 color;
        void main() {
          vec3 light = texelFetch(u_mean, ivec2(gl_FragCoord.xy), 0).rgb;
          color = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
        }
controls:
  - {type: slider, label: Bounces, bind: bounces, min: 0, max: 16, step: 1}
  - {type: slider, label: Lamp size, bind: lamp, min: 0.3, max: 2.5}
  - {type: toggle, label: Furnace, bind: furnace}
  - {type: readout, label: Paths for each pixel, text: "{paths.runs}"}
checks:
  - name: a change starts the mean afresh, and in the furnace the red ball vanishes
    steps:
      - wait: 0.05
      - expect: paths.runs == 4
      - set: {furnace: true, bounces: 16}
      - expect: paths.runs == 1
      - expect: {pixel: [125, 85], color: "vec3(0.5 ** (1 / 2.2))"}
translations:
  zh:
    title: 路径追踪
    article: texts/path-tracer.zh.md
    words:
      Bounces: 弹射次数
      Lamp size: 灯的大小
      Furnace: 白炉测试
      Paths for each pixel: 每个像素的路径数
