title: A flat surface with the normals of a bumpy one
canvas: {size: [360, 180], background: "#2c3560"}
camera: {type: orthographic, bounds: [-3, 3, -0.8, 2.2]}
state: {flat: 0, sun: -40}
derived: {to_sun: "vec2(sin(radians(sun)), cos(radians(sun)))"}
functions:
  point: {of: [x], is: "vec2(x, (1 - flat) * 0.3 * cos(3 * x))"}
  normal: {of: [x], is: "normalize(vec2(0.9 * sin(3 * x), 1))"}
draw: {depth_test: false, line_width: 2}
objects:
  - repeat: 23
    derived: {x: 0.26 * (index - 11)}
    geometry: {primitive: lines, attributes: {position: [point(x), point(x) + 0.6 * normal(x)]}}
    color: turquoise
  - geometry:
      primitive: line-strip
      count: 120
      attributes: {position: point(6 * t - 3), color: "vec3(1, 0.85, 0.6) * max(dot(normal(6 * t - 3), to_sun), 0)"}
    draw: {line_width: 12}
  - {geometry: {shape: circle, size: 0.35}, position: 1.9 * to_sun, color: gold}
controls:
  - {type: slider, label: Flatten, bind: flat, min: 0, max: 1}
  - {type: slider, label: Sun (degrees), bind: sun, min: -65, max: 65}
translations:
  zh: {title: 借用起伏表面法线的平面, words: {Flatten: 压平, Sun (degrees): 太阳（度）}}
