title: Counting neighbours
canvas: {size: [400, 220], background: "#141f3d"}
camera: pixels
objects:
  - name: cells
    repeat: 25
    state: {alive: float(index >= 11 and index <= 13)}
    derived:
      at: vec2(index % 5, floor(index / 5))
      around: sum(cells.alive * float(distance(cells.at, at) < 1.5)) - alive
    position: 36 * at + vec2(26, 50)
    objects:
      - geometry: {shape: quad, size: 33}
        color: gold if alive > 0 else darkslateblue
        on: {press: {set: {alive: 1 - alive}}}
      - {text: "{around:.0f}", color: black if alive > 0 else white}
      - geometry: {shape: quad, size: 33}
        position: [204, 0]
        color: gold if around == 3 or around + alive == 3 else darkslateblue
  - {text: now, position: [98, 16]}
  - {text: next, position: [302, 16]}
checks:
  - name: a row of three becomes a column, and a row of two dies
    steps:
      - expect: {pixel: [302, 86], color: gold}
      - click: [62, 122]
      - expect: {pixel: [302, 86], color: darkslateblue}
translations:
  zh: {title: 数邻居, words: {now: 这一代, next: 下一代}}
