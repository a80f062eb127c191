title: Bouncing, by hand
article: texts/bounce-by-hand.md
canvas: {size: [500, 400], background: "#212745"}
camera: pixels
geometry: {shape: circle, size: 60}
color: gold
position: p
state: {q: [250, 200], v: [200, 120]}
derived:
  c: clamp(q, vec2(30), resolution - 30)
  p: 2 * c - q
  new_v: v * (1 - 2 * abs(sign(q - c)))
update: {q: p + new_v * dt, v: new_v}
controls:
  - {type: readout, label: Velocity, text: "{v:.0f}"}
  - {type: button, label: Faster, set: {v: 1.5 * v}}
checks:
  - name: in two seconds it has come back 180 pixels from the right wall, and 70 from the floor
    steps:
      - wait: 2
      - expect: distance(p, vec2(290, 300)) < 0.01 and v == vec2(-200, -120)
translations:
  zh:
    title: 自己实现反弹
    article: texts/bounce-by-hand.zh.md
    words:
      Velocity: 速度
      Faster: 快一点
