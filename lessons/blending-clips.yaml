title: Blending clips
article: texts/blending-clips.md
canvas: {size: [360, 360], background: "#212745"}
camera: {eye: [2.6, 1.3, 2], target: [0, 0.9, 0], fov: 40}
interaction: drag-orbit
state: {goal: 0, haste: goal, fade: 0.5, phase: 0.2, in_step: true, waving: 0}
update:
  haste: haste + clamp(goal - haste, -dt / fade, dt / fade)
  phase: fract(phase + dt / mix(1.2, 0.7, haste))
objects:
  - {geometry: {shape: cylinder, size: [1.8, 0.04, 1.8], center: [0, -0.03]}, color: "#405c9e"}
  - geometry: {file: models/walker.glb}
    animation:
      - {clip: Walk, weight: 1 - haste, time: 1.2 * phase if in_step else time}
      - {clip: Run, weight: haste, time: 0.7 * phase if in_step else time}
      - {clip: Wave, weight: waving}
controls:
  - {type: slider, label: Haste, bind: goal, min: 0, max: 1, step: 0.05}
  - {type: button, label: Walk or run, set: {goal: 1 if goal < 0.5 else 0}}
  - {type: slider, label: Seconds to fade, bind: fade, min: 0.01, max: 2}
  - {type: toggle, label: Keep in step, bind: in_step}
  - {type: slider, label: Wave, bind: waving, min: 0, max: 1, step: 0.05}
checks:
  - name: a walk's cycle takes 1.2 seconds
    steps: [{wait: 0.3}, {expect: abs(phase - 0.45) < 1e-6}]
  - name: the weight crosses over in the time of the fade
    steps: [{push: Walk or run}, {wait: 0.25}, {expect: abs(haste - 0.5) < 1e-6}, {wait: 0.3}, {expect: haste == 1}]
translations:
  zh:
    title: 混合动画片段
    article: texts/blending-clips.zh.md
    words: {Haste: 急促程度, Walk or run: 走或跑, Seconds to fade: 过渡秒数, Keep in step: 保持步调一致, Wave: 挥手}
