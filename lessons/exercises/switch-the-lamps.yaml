title: Switch the lamps
canvas: {size: [320, 320]}
camera: pixels
objects:
  - repeat: 3
    geometry: {shape: circle, size: 80}
    position: [60 + 100 * index, 160]
    state: {shining: false}
    color: gold if shining else dimgray
    on: {press: {set: {shining: true}}}

exercise:
  task: |
    A click switches a lamp on. Make a second click switch it off again.
  solution: solutions/switch-the-lamps.yaml
  practice: true
  parts:
    - name: on and off
      points: 0.5
      steps: [{click: [160, 160]}, {click: [60, 160]}, {click: [160, 160]}, {click: [160, 160]}]
    - name: other clicks
      points: 0.5
      hidden: true
      steps:
        - click: [260, 160]
        - click: [260, 160]
        - click: [60, 160]
        - click: [260, 160]
        - click: [60, 160]
        - click: [260, 160]
  hints:
    - "`not` turns true into false, and false into true."
translations:
  zh:
    title: 开灯和关灯
    task: 点一下，灯就亮了。请修改规则，使得再点一下灯就熄灭。
    hints:
      - "`not` 把真变成假，把假变成真。"
    words:
      on and off: 开和关
      other clicks: 其他点击
