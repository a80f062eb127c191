title: The table of A and B
canvas: {size: [360, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-2.7, 2.7, -1.7, 1.6]}
textures: {table: {size: [32, 32], format: rgba16f}}
text_size: 16
objects:
  - {name: sheet, geometry: quad}
  - name: charts
    objects:
      - repeat: 2
        position: [2.6 * index - 1.1, 0]
        objects:
          - geometry: quad
            uniforms: {u_table: table, u_channel: index}
            shaders:
              fragment: |
                precision highp float;
                uniform sampler2D u_table;
                uniform float u_channel;
                varying vec2 v_uv;
                void main() { gl_FragColor = vec4(vec3(dot(texture2D(u_table, v_uv).rg, vec2(1.0 - u_channel, u_channel))), 1.0); }
          - {text: n · v →, position: [0, -1.3]}
      - {text: A, position: [-1.1, 1.25]}
      - {text: B, position: [1.5, 1.25]}
      - {text: "1", position: [-2.35, 0.9]}
      - {text: "0", position: [-2.35, -0.9]}
passes:
  - {target: table, objects: [sheet], camera: none, shaders: {fragment: response-table.frag}}
  - objects: [charts]
translations:
  zh: {title: A 和 B 的查找表}
