title: Tiny mirrors from the side
canvas: {size: [360, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-2.7, 2.7, -0.4, 2.6]}
state: {roughness: 0.5, seen_from: 35}
derived:
  l: vec2(-sin(radians(35)), cos(radians(35)))
  v: vec2(sin(radians(seen_from)), cos(radians(seen_from)))
  h: normalize(l + v)
functions:
  corner: {of: [k], is: "vec2(0.15 * (k - 12), 0.35 * roughness ** 2 * (random(k) - 0.5))"}
draw: {depth_test: false, line_width: 2}
text_size: 18
objects:
  - repeat: 24
    derived:
      along: normalize(corner(index + 1) - corner(index))
      m: vec2(-along.y, along.x)
      middle: (corner(index) + corner(index + 1)) / 2
    color: gold if dot(m, h) > cos(radians(5)) else slategray
    objects:
      - {geometry: {primitive: lines, attributes: {position: [corner(index), corner(index + 1)]}}, draw: {line_width: 4}}
      - {geometry: {primitive: lines, attributes: {position: [middle, "middle + 0.8 * (2 * dot(l, m) * m - l)"]}}, visible: "dot(l, m) > 0"}
  - position: [0, 1.2]
    objects:
      - {geometry: {primitive: lines, attributes: {position: [vec2(0), l, vec2(0), v]}}}
      - {geometry: {primitive: lines, attributes: {position: [vec2(0), h]}}, color: turquoise}
      - {text: l, position: 1.2 * l}
      - {text: v, position: 1.2 * v}
      - {text: h, position: 1.2 * h, color: turquoise}
controls:
  - {type: slider, label: Roughness, bind: roughness, min: 0, max: 0.8}
  - {type: slider, label: Eye (degrees), bind: seen_from, min: -10, max: 80}
translations:
  zh: {title: 从侧面看小镜子, words: {Roughness: 粗糙度, Eye (degrees): 视线（度）}}
