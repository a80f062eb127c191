title: Animation
article: texts/spin.md
canvas: {size: [1280, 720]}
geometry: {shape: triangle, size: 1}
shaders: {vertex: transform.vert, fragment: flat.frag}
uniforms: {u_mvp: model, u_color: white}
state: {speed: 45}
interaction: {mode: spin, speed: speed}
controls:
  - {type: button, label: Slower, key: Down, set: {speed: speed - 22.5}}
  - {type: button, label: Faster, key: Up, set: {speed: speed + 22.5}}
  - {type: readout, text: "{speed}° a second, now at {angle:.0f}°"}
checks:
  - name: it turns counter-clockwise at the chosen speed
    steps:
      - wait: 1
      - push: Faster
      - expect: abs(angle - 45) < 0.001
      - wait: 0.6666667
      - expect: abs(angle - 90) < 0.001
      - expect: {pixel: [350, 360], color: white}
      - expect: {pixel: [350, 250], color: black}
translations:
  zh:
    title: 动画
    article: texts/spin.zh.md
    words:
      Slower: 慢一点
      Faster: 快一点
      "{speed}° a second, now at {angle:.0f}°": 每秒 {speed}°，现在是 {angle:.0f}°
