title: Cloth
article: texts/cloth.md
canvas: {size: [480, 360], background: "#212745"}
camera: {eye: [3.9, 0.1, 1.2], target: [0, -0.8, 0.2]}
interaction: drag-orbit
substeps: 12
state: {share: 0.15, ball: [0, -1.1, 0.25], rest: 0.2}
functions:
  slack: {of: [a, b], is: "(b - a) * (1 - rest / max(distance(a, b), 1e-9))"}
  outside: {of: [a], is: "ball + (a - ball) * max(0.54 / distance(a, ball), 1)"}
  corner: {of: [i], is: "floor(i / 6) + floor(i / 54) + choose(i % 6, 0, 10, 1, 1, 10, 11)"}
objects:
  - name: p
    repeat: 100
    state: {at: home, before: home, velocity: [0, 0, 0]}
    derived:
      column: index % 10
      home: rest * vec3(column - 4.5, 0, floor(index / 10))
      free: index != 0 and index != 9
      right: slack(at, p[index + 1].at) * (column < 9)
      down: slack(at, p[index + 10].at) * (index < 90)
      wanted: right + down - p[index - 1].right * (index > 0) - p[index - 10].down * (index > 9)
      across: p[index + (column < 9)].at - p[index - (column > 0)].at
      facing: cross(p[index + 10 * (index < 90)].at - p[index - 10 * (index > 9)].at, across)
    update:
      - {before: at, at: "at + (velocity + (vec3(0, -9.8, 0) - velocity) * dt) * dt * free"}
      - {at: at + share * wanted * free}
      - {at: outside(at)}
      - {velocity: "(at - before) / dt if dt > 0 else velocity"}
  - geometry:
      count: 486
      attributes:
        position: p[corner(index)].at
        normal: p[corner(index)].facing
        color: tomato if floor(index / 6) % 2 else wheat
    lit: true
  - {geometry: {shape: sphere, size: 1, segments: 24}, position: ball, color: turquoise}
controls:
  - {type: slider, label: Share, bind: share, min: 0.002, max: 0.16}
  - {type: button, label: Lift it again, set: {p.at: p.home, p.velocity: [0, 0, 0]}}
checks:
  - name: the pins hold, the ball keeps it out, and no link is a tenth too long
    steps:
      - wait: 1
      - expect: distance(p[9].at, p[9].home) < 1e-9 and p[95].at.y < -1
      - expect: min(distance(p.at, ball)) > 0.539
      - expect: max(length(p.down)) < rest / 10
translations:
  zh:
    title: 布料
    article: texts/cloth.zh.md
    words: {Share: 修正比例, Lift it again: 重新提起}
