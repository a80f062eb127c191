title: Under the pointer
article: texts/hover.md
canvas: {background: "#14161c"}
camera: {eye: [0, 4, 9]}
state: {rate: 8}
objects:
  - name: keys
    repeat: 9
    geometry: {shape: cube, size: [0.8, 1.5, 2]}
    interaction: hover
    state: {lift: 0}
    update: {lift: "mix(hovered, lift, exp(-rate * dt))"}
    position: [index - 4, 0.6 * lift]
    color: mix(steelblue, gold, lift)
controls:
  - {type: slider, label: Rate, bind: rate, min: 1, max: 30}
checks:
  - name: the middle key rises by 1 - e^(-rate t), and sinks when the pointer leaves it
    steps:
      - move: [320, 235]
      - expect: keys[4].hovered and sum(keys.hovered) == 1
      - wait: 0.25
      - expect: abs(keys[4].lift - (1 - exp(-2))) < 1e-9
      - move: [10, 10]
      - wait: 2
      - expect: max(keys.lift) < 1e-6
translations:
  zh:
    title: 悬停与缓动
    article: texts/hover.zh.md
    words:
      Rate: 速率
