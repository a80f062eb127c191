title: Keep turning
canvas: {size: [320, 320]}
geometry: {shape: triangle, size: [0.2, 0.9], center: [0, 0.4]}
color: tomato
transform: rotate(0, 0, 0, 1)

exercise:
  task: |
    The clock's hand stands still. Make it turn **clockwise**, once round in four seconds.
  solution: solutions/keep-turning.yaml
  hints:
    - >-
      `time` is the number of seconds since the start, and any expression can use it.
    - >-
      A full turn is 360 degrees. How many is that each second?
    - >-
      Positive angles turn counter-clockwise.
