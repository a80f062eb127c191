title: Animation
description: |
  An animation is one picture drawn again and again with a number changed. On every frame the angle
  grows by *speed × the time since the last frame*, so the triangle turns equally fast on a slow
  machine and a quick one, and never jumps when the speed changes.

  It stretches as it turns because clip space is square and this canvas is not.

  **Try:** press *Slower* until it stops, and then once more.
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
