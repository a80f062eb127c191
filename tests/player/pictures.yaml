# Lessons that state a rule each. Every one runs here, on the core profile and in a browser, on a canvas of 40x40.
# `steps` become its check, and `[x, y, colour]` is short for an expected pixel.

a viewport keeps the clear and the aspect to itself:
  canvas: {background: blue}
  geometry: {shape: quad, size: 1}
  passes: [{viewport: [0.5, 0, 0.5, 1], background: red, camera: {type: orthographic}}]
  steps: [[10, 20, blue], [30, 5, red], [21, 20, white], [30, 11, white], [30, 9, red]]

a viewport that moves leaves nothing behind:
  state: {x: 0}
  geometry: quad
  passes: [{viewport: [x, 0, 0.5, 1]}]
  steps: [[10, 20, white], {set: {x: 0.5}}, [10, 20, black], [30, 20, white]]

a scissor box cuts and does not squeeze:
  geometry: {shape: quad, size: 1}
  passes: [{scissor: [0, 0, 0.5, 1], background: red}]
  steps: [[5, 20, red], [15, 20, white], [25, 20, black]]

a drag stays in the viewport where it began:
  objects: [{name: a, geometry: {shape: quad, size: 1}, interaction: drag-move}]
  passes: [{viewport: [0, 0, 0.5, 1]}, {viewport: [0.5, 0, 0.5, 1], camera: {type: orthographic, bounds: [-4, 4, -1, 1]}}]
  steps:
    - drag: {from: [30, 20], to: [10, 20]}
    - expect: abs(a.offset.x + 8) < 0.001
    - set: {a.offset: [0, 0, 0]}
    - drag: {from: [10, 20], to: [30, 20]}
    - expect: abs(a.offset.x - 2) < 0.001

a pass gives its camera by name:
  geometry: quad
  derived: {seen: "side.view * vec4(0, 0, 0, 1)"}
  passes: [{name: side, camera: {eye: [7, 0, 0]}}, {}]
  steps: [{expect: "distance(seen.xyz, vec3(0, 0, -7)) < 0.001 and side.eye.x == 7"}]

several outputs share one depth:
  textures: {a: {size: [4, 4]}, b: {size: [4, 4], format: rgba16f}}
  objects:
    - name: both
      repeat: 2
      geometry: quad
      position: [0, 0, index / 2]
      color: red if index == 0 else white
      shaders:
        fragment: |
          #version 300 es
          precision highp float; in vec4 v_color; layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;
          void main() { a = v_color; b = v_color.bgra; }
    - {name: left, geometry: {shape: quad, size: [1, 2], center: [-0.5, 0]}, texture: a}
    - {name: right, geometry: {shape: quad, size: [1, 2], center: [0.5, 0]}, texture: b}
  passes: [{target: [a, b], objects: [both]}, {objects: [left, right]}]
  steps: [[10, 20, red], [30, 20, blue]]

two targets share a depth texture:
  textures: {a: {size: [4, 4]}, b: {size: [4, 4]}, z: {size: [4, 4], format: depth}}
  objects:
    - {name: near, geometry: {shape: quad, size: [1, 2], center: [-0.5, 0, -0.5]}}
    - {name: far, geometry: quad, color: red}
    - {name: shown, geometry: quad, texture: b}
  passes:
    - {target: [a, z], objects: [near]}
    - {target: [b, z], objects: [far], clear: {depth: false}, background: blue}
    - {objects: [shown]}
  steps: [[5, 20, blue], [35, 20, red]]

a depth texture holds window depths:
  textures: {z: {size: [4, 4], format: depth}}
  objects:
    - {name: half, geometry: {shape: quad, size: [1, 2], center: [-0.5, 0, -0.5]}}
    - {name: shown, geometry: quad, texture: z}
  passes: [{target: z, objects: [half]}, {objects: [shown]}]
  steps: [[5, 20, [0.25, 0, 0]], [35, 20, red]]

a timed pass counts the clock, and drops the runs that it skips:
  textures: {sum: {size: [1, 1], format: rgba32f}}
  state: {go: true}
  geometry: quad
  passes:
    - target: sum
      every: 1/240
      when: go
      uniforms: {u: sum}
      shaders: {fragment: "precision highp float; uniform sampler2D u; void main() { gl_FragColor = texture2D(u, vec2(0.5)) + 0.0625; }"}
    - uniforms: {u: sum}
      shaders: {fragment: "precision highp float; uniform sampler2D u; void main() { gl_FragColor = texture2D(u, vec2(0.5)); }"}
  steps:
    - {move: [1, 1]}
    - {resize: [30, 30]}
    - [5, 5, black]
    - wait: 0.025
    - [5, 5, vec3(6 / 16)]
    - set: {go: false}
    - wait: 1
    - set: {go: true}
    - wait: 0.025
    - [5, 5, vec3(12 / 16)]

a picture that is never cleared outlives a resize:
  canvas: {background: white, antialias: true}
  camera: pixels
  geometry: {shape: circle, size: 10}
  color: red
  position: mouse
  visible: mouse_down
  passes: [{clear: false}]
  steps: [{click: [10, 10]}, {resize: [80, 60]}, {click: [70, 50]}, [10, 10, red], [70, 50, red], [10, 50, white], [14, 14, white]]

a float target clears to any numbers:
  textures: {far: {size: [1, 1], format: rgba32f}}
  objects:
    - name: shown
      geometry: quad
      uniforms: {u: far}
      shaders: {fragment: "precision highp float; uniform sampler2D u; void main() { gl_FragColor = texture2D(u, vec2(0.5)) / vec4(200, -4, 1, 1); }"}
  passes: [{target: far, objects: [], background: [100, -1, 0]}, {}]
  steps: [[20, 20, [0.5, 0.25, 0]]]

the long form of the stencil counts layers:
  objects:
    - repeat: 2
      geometry: {shape: quad, size: [1, 2], center: [-0.25, 0]}
      position: [index / 2, 0]
      draw: {stencil: {pass: incr}, color_write: false}
    - {geometry: quad, color: red, draw: {stencil: {func: less, ref: 1}}}
    - {geometry: quad, color: blue, draw: {stencil: {equal: 1}}}
  steps: [[20, 20, red], [10, 20, blue], [30, 20, blue], [2, 20, black]]

from zero, incr-wrap counts up, decr-wrap goes round to 255, and decr stays:
  objects:
    - {geometry: {shape: quad, size: [0.5, 2], center: [-0.75, 0]}, draw: {stencil: {pass: incr-wrap}}}
    - {geometry: {shape: quad, size: [0.5, 2], center: [-0.25, 0]}, draw: {stencil: {pass: decr-wrap}}}
    - {geometry: {shape: quad, size: [0.5, 2], center: [0.25, 0]}, draw: {stencil: {pass: decr}}}
    - {geometry: quad, color: red, draw: {stencil: {equal: 1}}}
    - {geometry: quad, color: blue, draw: {stencil: {equal: 255}}}
    - {geometry: quad, color: lime, draw: {stencil: {equal: 0}}}
  steps: [[5, 20, red], [15, 20, blue], [25, 20, lime]]

from 255, incr-wrap goes round to zero, and incr stays:
  objects:
    - {geometry: quad, draw: {stencil: {pass: invert}}}
    - {geometry: {shape: quad, size: [1, 2], center: [-0.5, 0]}, draw: {stencil: {pass: incr-wrap}}}
    - {geometry: {shape: quad, size: [1, 2], center: [0.5, 0]}, draw: {stencil: {pass: incr}}}
    - {geometry: quad, color: red, draw: {stencil: {equal: 0}}}
    - {geometry: quad, color: blue, draw: {stencil: {equal: 255}}}
  steps: [[10, 20, red], [30, 20, blue]]

a target has a stencil, and a clear zeroes it:
  textures: {a: {size: [4, 4]}}
  objects:
    - {name: mark, geometry: quad, draw: {stencil: {write: 3}}}
    - {name: test, geometry: quad, color: red, draw: {stencil: {not_equal: 3}}}
    - {name: shown, geometry: quad, texture: a}
  state: {wipe: false}
  passes: [{target: a, objects: [mark]}, {target: a, objects: [test], clear: wipe}, {objects: [shown]}]
  steps: [[20, 20, white], {set: {wipe: true}}, [20, 20, red]]

four bools mask the channels, and a press still hits:
  objects: [{name: a, geometry: quad, interaction: hover, draw: {color_write: [false, true, false, true]}, visible: hovered or true}]
  steps: [[20, 20, lime], {move: [5, 5]}, {expect: a.hovered}]

any factors and equations blend:
  canvas: {background: [0.5, 0.5, 0.5]}
  color: [0.25, 1, 0, 1]
  objects:
    - {geometry: {shape: quad, size: 1, center: [-0.5, 0.5]}, draw: {blend: {src: dst-color}}}
    - {geometry: {shape: quad, size: 1, center: [0.5, 0.5]}, draw: {blend: {equation: max}}}
    - {geometry: {shape: quad, size: 1, center: [-0.5, -0.5]}, draw: {blend: {preset: add, equation: reverse-subtract}}}
    - {geometry: {shape: quad, size: 1, center: [0.5, -0.5]}, draw: {blend: {src: [constant-color, one], color: [1, 0.25, 1, 1]}}}
  steps: [[10, 10, [0.125, 0.5, 0]], [30, 10, [0.5, 1, 0.5]], [10, 30, [0.25, 0, 0.5]], [30, 30, [0.25, 0.25, 0]]]

a wide line has round ends, and can be picked:
  camera: pixels
  state: {width: 10}
  objects: [{name: a, geometry: {primitive: lines, attributes: {position: [[10, 20], [30, 20]]}}, draw: {line_width: width, cull: front}, interaction: pick-object}]
  steps: [[20, 15, white], [20, 14, black], [6, 20, white], [5, 15, black], {set: {width: 4}}, [20, 17, black], {click: [20, 21]}, {expect: a.picked}]

a wide line from behind the camera still shows:
  camera: {eye: [0, 0, 0], target: [0, 0, -1], fov: 90}
  geometry: {primitive: lines, attributes: {position: [[0, -1, 5], [0, -1, -5]]}}
  draw: {line_width: 6}
  steps: [[18, 35, white], [15, 35, black], [20, 5, black]]

a cube target looks six ways:
  textures: {all: {size: [8, 8], type: cube}}
  state: {way: [1, 0, 0]}
  objects:
    - {name: room, geometry: {shape: cube, attributes: {color: {per: face, values: [blue, red, lime, cyan, magenta, yellow]}}}, lit: false}
    - name: shown
      geometry: quad
      uniforms: {u: all, way: way}
      shaders: {fragment: "precision highp float; uniform samplerCube u; uniform vec3 way; void main() { gl_FragColor = textureCube(u, way); }"}
  passes: [{target: all, objects: [room]}, {objects: [shown], camera: none}]
  steps: [[9, 9, red], {set: {way: [0, -1, 0]}}, [9, 9, magenta], {set: {way: [0, 0, -1]}}, [9, 9, yellow]]

a level is a target, and level 0 remakes the rest:
  textures: {a: {size: [8, 8], filter: nearest-mipmap-nearest}}
  objects:
    - name: shown
      geometry: quad
      uniforms: {u: a}
      shaders:
        fragment: |
          #version 300 es
          precision highp float; uniform sampler2D u; in vec2 v_uv; out vec4 c;
          void main() { c = textureLod(u, v_uv, floor(4.0 * v_uv.x)); }
  passes: [{target: a, objects: [], background: red}, {target: a, level: 2, objects: [], background: blue}, {}]
  steps: [[5, 5, red], [15, 5, red], [25, 5, blue], [35, 5, red]]

texels come from a list, from the bottom row:
  textures: {a: {size: [2, 2], data: [red, 0.5, [0, 0, 1], "#0f0"], filter: nearest}}
  geometry: quad
  texture: a
  steps: [[10, 30, red], [30, 30, [0.5, 0.5, 0.5]], [10, 10, blue], [30, 10, lime]]

an array's texels come from an expression:
  textures: {a: {size: [2, 1, 3], type: array, color: "vec3(uv.x, texel.z / 2, 0)", filter: nearest}}
  geometry: quad
  uniforms: {u: a}
  shaders:
    fragment: |
      #version 300 es
      precision highp float; uniform highp sampler2DArray u; in vec2 v_uv; out vec4 c;
      void main() { c = texture(u, vec3(v_uv.x, 0.5, floor(3.0 * v_uv.y))); }
  steps: [[10, 35, [0.25, 0, 0]], [30, 20, [0.75, 0.5, 0]], [30, 5, [0.75, 1, 0]]]

sRGB is decoded when read, and encoded when written:
  textures: {a: {size: [1, 1], data: [0.5], format: srgb8}, b: {size: [1, 1], format: srgb8}}
  objects:
    - {name: left, geometry: {shape: quad, size: [1, 2], center: [-0.5, 0]}, texture: a}
    - {name: right, geometry: {shape: quad, size: [1, 2], center: [0.5, 0]}, texture: b}
    - {name: paint, geometry: quad, color: [0.5, 0.5, 0.5]}
  passes: [{target: b, objects: [paint]}, {objects: [left, right]}]
  steps: [[10, 20, vec3(0.216)], [30, 20, vec3(0.5)]]

a uniform block is filled like a struct, by any of its names:
  objects:
    - repeat: 2
      geometry: {shape: quad, size: [1, 2]}
      position: [index - 0.5, 0]
      uniforms: {own: {tint: [index, 0, 0], turn: [0, 1, 0, 0, 0, 1, 1, 0, 0], flip: [0, 1, 0, 0, 0, 1, 1, 0, 0]}, greys: [0, 0.25], is_on: true}
      shaders:
        fragment: |
          #version 300 es
          precision highp float; out vec4 c;
          layout(std140) uniform Own { vec3 tint; mat3 turn; layout(row_major) mat3 flip; } own;
          uniform Bare { bool is_on; float greys[2]; };
          void main() { c = vec4(own.flip * own.turn * own.tint * 0.5 + (is_on ? greys[1] : 1.0), 1); }
  steps: [[10, 20, vec3(0.25)], [30, 20, [0.25, 0.25, 0.75]]]

rows follow their variables, for each copy:
  camera: pixels
  state: {low: 10}
  objects:
    - repeat: 2
      derived: {x: 20 * index}
      geometry: {primitive: triangle-fan, attributes: {position: [[x, 0], "vec2(x + 10, 0)", [x + 10, low], [x, low]]}}
  steps: [[5, 5, white], [15, 5, black], [25, 5, white], [25, 15, black], {set: {low: 20}}, [25, 15, white]]

count gives index and t, over the lesson's own:
  camera: pixels
  state: {t: 99, y: 5}
  geometry: {primitive: points, count: 3, attributes: {position: [5 + 30 * t, y], color: "vec3(index / 2, 1, 0)"}}
  steps: [[5, 5, lime], [20, 5, [0.5, 1, 0]], [35, 5, yellow], {set: {y: 30}}, [35, 30, yellow], [35, 5, black]]

a list feeds an attribute, and a face's row is live:
  camera: pixels
  state: {ink: red}
  objects:
    - {name: p, repeat: 3, state: {at: "choose(index, vec2(0, 0), vec2(40, 0), vec2(0, 40))"}}
    - geometry: {attributes: {position: p.at, color: {per: face, values: [ink]}}}
  steps: [[5, 5, red], [30, 30, black], {set: {ink: blue, "p[0].at": [40, 40]}}, [30, 30, blue], [5, 5, black]]

instances have a matrix and a colour, and a live number:
  state: {n: 3, y: 0}
  objects:
    - name: a
      geometry:
        shape: quad
        instances: 4
        attributes:
          transform: {per: instance, value: "translate(index / 2 - 0.75, y, 0) * scale(0.2)"}
          color: {per: instance, values: [red, lime, blue, white]}
      draw: {instances: n}
      on: {press: {set: {y: 0.5}}}
  steps: [[5, 20, red], [25, 20, blue], [35, 20, black], {set: {n: 9}}, [35, 20, white], {click: [35, 20]}, [15, 10, lime], [15, 20, black]]

a range draws some of the indices, and faces keep their numbers:
  camera: pixels
  state: {first: 0}
  objects:
    - name: a
      geometry: {attributes: {position: [[0, 0], [40, 0], [40, 40], [0, 40]]}, indices: [0, 1, 2, 0, 2, 3]}
      draw: {vertices: [first, 3]}
      interaction: pick-face
  steps: [[30, 10, white], [10, 30, black], {set: {first: 3}}, [30, 10, black], {click: [10, 30]}, {expect: a.face == 2}]

a press goes through a target that says so:
  textures: {a: {size: [16, 16]}}
  objects:
    - {name: box, geometry: {shape: quad, size: 1}, interaction: drag-move}
    - {name: shown, geometry: quad, texture: a}
  passes: [{target: a, objects: [box], picks: true}, {objects: [shown]}]
  steps: [{drag: {from: [20, 20], to: [30, 20]}}, [37, 20, white], [12, 20, black]]

tangents follow the uv, mirrored too:
  geometry:
    primitive: triangle-fan
    attributes: {position: [[-1, -1], [1, -1], [1, 1], [-1, 1]], normal: {constant: [0, 0, 1]}, uv: [[0, 0], [0, 1], [1, 1], [1, 0]]}
  shaders: {fragment: "precision highp float; varying vec3 v_tangent, v_bitangent; void main() { gl_FragColor = vec4(v_tangent.y, v_bitangent.x, v_tangent.x, 1); }"}
  steps: [[20, 20, yellow]]

text decides no pixel, and takes no press:
  objects: [{name: a, geometry: quad, color: red, interaction: pick-object, lit: false}, {text: "████", text_size: 30}]
  steps: [[20, 20, red], {click: [20, 20]}, {expect: a.picked}]

feedback stores outputs in attributes, and a press finds the vertices where they are:
  state: {hits: 0}
  controls: [{type: readout, text: "{hits}"}]
  objects:
    - name: dots
      geometry: {primitive: points, attributes: {position: [[-0.5, 0.5], [-0.5, -0.5]], velocity: [[0, 0], [0.5, 0]]}}
      on: {press: {set: {hits: hits + 1}}}
  passes:
    - every: 1
      feedback: {position: v_position, velocity: v_velocity}
      uniforms: {push: 0.25}
      shaders:
        vertex: |
          attribute vec2 a_position, a_velocity; varying vec2 v_position, v_velocity; uniform float push;
          void main() { v_position = a_position + a_velocity; v_velocity = a_velocity + vec2(push, 0); }
    - {}
  steps:
    - [10, 10, white]
    - [10, 30, white]
    - wait: 2
    - [15, 10, white]
    - [8, 10, black]
    - [35, 30, white]
    - [10, 30, black]
    - click: [10, 30]
    - click: [35, 30]
    - expect: hits == 1
    - resize: [80, 40]
    - [70, 30, white]

feedback runs for each instance, stores whole numbers, and leaves a twin alone:
  objects:
    - name: stepped
      geometry: &twin
        shape: quad
        size: 0.4
        instances: 2
        attributes: {offset: {per: instance, value: "vec2(-0.5, index - 0.5)"}, runs: {per: instance, value: index}}
      shaders: &placed
        vertex: |
          #version 300 es
          in vec2 position, offset; in uint runs;
          void main() { gl_Position = vec4(position + offset + vec2(0.5 * float(runs), 0), 0, 1); }
    - {geometry: *twin, shaders: *placed, color: red}
  passes:
    - objects: [stepped]
      every: 1
      feedback: {runs: next}
      shaders: {vertex: "#version 300 es\nin uint runs; flat out uint next; void main() { next = runs + 1u; }"}
    - {}
  steps: [{wait: 1}, [20, 30, white], [30, 10, white], [10, 30, red], [20, 10, red]]

textures of whole numbers keep all their bits:
  textures:
    big: {size: [1, 1], format: rgba32ui, data: [4294967295, 16777217]}
    signed: {size: [2, 1, 1], format: rgba32i, color: texel.x - 2147483648}
    small: {size: [1, 1], format: rgba8ui, data: [200]}
  geometry: quad
  uniforms: {big: big, low: signed, small: small}
  shaders:
    fragment: |
      #version 300 es
      precision highp float; precision highp int;
      uniform highp usampler2D big, small; uniform highp isampler3D low; out vec4 colour;
      void main() {
        colour = vec4(
          texelFetch(big, ivec2(0), 0) == uvec4(0xFFFFFFFFu, 16777217, 0, 1),
          texelFetch(low, ivec3(1, 0, 0), 0).r == -2147483647,
          texture(small, vec2(0.5)) == uvec4(200, 200, 200, 1), 1);
      }
  steps: [[20, 20, white]]

a target of whole numbers is cleared, reads itself, and can lie beside a colour:
  textures:
    count: {size: [4, 4], format: rgba32ui}
    ids: {size: [4, 4], format: rgba32i}
    tint: {size: [4, 4]}
    filled: {size: [4, 4], format: rgba8ui}
  geometry: quad
  passes:
    - {target: filled, objects: [], background: [7, 8, 9, 10]}
    - target: count
      every: 1
      uniforms: {before: count}
      shaders:
        fragment: |
          #version 300 es
          uniform highp usampler2D before; out highp uvec4 next;
          void main() { next = texelFetch(before, ivec2(0), 0) + 1000000001u; }
    - target: [tint, ids]
      background: white
      shaders:
        fragment: |
          #version 300 es
          layout(location = 0) out highp vec4 colour; layout(location = 1) out highp ivec4 id;
          void main() { if (gl_FragCoord.x < 2.0) discard; colour = vec4(0); id = ivec4(-5); }
    - uniforms: {count: count, ids: ids, tint: tint, filled: filled}
      shaders:
        fragment: |
          #version 300 es
          precision highp float; precision highp int;
          uniform highp usampler2D count, filled; uniform highp isampler2D ids; uniform sampler2D tint; out vec4 colour;
          void main() {
            colour = vec4(
              texelFetch(count, ivec2(0), 0).r == 3000000003u,
              texelFetch(ids, ivec2(0), 0).r == 0 && texelFetch(ids, ivec2(3), 0).r == -5,
              texelFetch(tint, ivec2(0), 0).r == 1.0 && texelFetch(filled, ivec2(0), 0) == uvec4(7, 8, 9, 10), 1);
          }
  steps: [[20, 20, cyan], {wait: 3}, [20, 20, white]]
