title: A ball that jumps a brick
canvas: {size: [400, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-100, 100, -55, 55]}
state: {step: 44}
draw: {line_width: 2, depth_test: false}
objects:
  - {geometry: {shape: quad, size: [20, 60]}, color: tomato if any(frames.touches) else slategray}
  - {geometry: {shape: quad, size: [32, 72], edges: true}, color: gold}
  - name: frames
    repeat: 16
    derived: {x: -110 + step * index, touches: abs(x) < 16}
    geometry: {shape: circle, size: 12}
    position: [x, 0]
    color: gold if touches else white
controls:
  - {type: slider, label: Step, bind: step, min: 14, max: 60, step: 1}
checks:
  - name: steps of 44 go from -22 to 22, and steps of 30 land on 10
    steps: [{expect: not any(frames.touches)}, {set: {step: 30}}, {expect: "frames[4].touches"}]
translations:
  zh: {title: 跳过砖块的球, words: {Step: 步长}}
