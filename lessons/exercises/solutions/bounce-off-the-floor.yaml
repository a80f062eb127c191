title: Bounce off the floor (solution)
canvas: {size: [320, 320]}
camera: pixels
geometry: {shape: circle, size: 80}
color: gold
state: {y: 61, vy: 200}
position: [160, y]
update:
  y: y + vy * dt
  vy: -200 if y > 280 else vy
