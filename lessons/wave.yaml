title: A wave in the vertex shader
article: texts/wave.md
canvas: {size: [640, 480], background: "#0d1220"}
camera: {eye: [2.6, 2.6, 3.6], target: [0, -0.3, 0]}
interaction: drag-orbit
geometry: {shape: grid, size: 4, segments: 96}
transform: rotate(-90, 1, 0, 0)
shaders: {vertex: wave.vert, fragment: colored.frag}
uniforms: {u_mvp: mvp, u_time: time, u_height: height, u_frequency: frequency}
state: {height: 0.3, frequency: 9}
controls:
  - {type: slider, label: Height, bind: height, min: 0, max: 0.8}
  - {type: slider, label: Frequency, bind: frequency, min: 1, max: 60}
checks:
  - name: the middle starts as a pale crest, and is flat water with no height
    steps:
      - expect: {pixel: [320, 190], color: [0.57, 0.9, 0.95]}
      - set: {height: 0}
      - expect: {pixel: [320, 190], color: "0.87 * mix(vec3(0.05, 0.35, 0.8), vec3(0.6, 0.95, 1), 0.316)"}
translations:
  zh:
    title: 用顶点着色器生成波浪
    article: texts/wave.zh.md
    words:
      Height: 高度
      Frequency: 频率
