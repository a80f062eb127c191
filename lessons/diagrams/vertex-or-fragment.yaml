title: Light at each vertex, or at each fragment
canvas: {size: [420, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-2.2, 2.2, -1.4, 1.114]}
state: {lamp_x: 0.25}
text_size: 18
objects:
  - repeat: 2
    position: [2.14 * index - 1.07, 0]
    geometry: {shape: grid, segments: 4}
    uniforms: {u_mvp: mvp, u_lamp: [lamp_x, 0, 0.12], u_per_fragment: index == 1}
    shaders:
      common: |
        uniform vec3 u_lamp;
        varying vec3 v_place;
        varying float v_facing;
        float facing(vec3 place) { return normalize(u_lamp - place).z; }
      vertex: |
        attribute vec4 a_position;
        uniform mat4 u_mvp;
        void main() {
          gl_Position = u_mvp * a_position;
          v_place = a_position.xyz;
          v_facing = facing(v_place);
        }
      fragment: |
        uniform bool u_per_fragment;
        void main() { gl_FragColor = vec4(vec3(1.0, 0.9, 0.6) * (u_per_fragment ? facing(v_place) : v_facing), 1.0); }
  - {geometry: {shape: grid, segments: 4, edges: true}, position: [-1.07, 0, 0.1], color: "#59639a"}
  - {text: each vertex, position: [-1.07, -1.2]}
  - {text: each fragment, position: [1.07, -1.2]}
controls:
  - {type: slider, label: Lamp x, bind: lamp_x, min: -1, max: 1, step: 0.05}
checks:
  - name: right under the lamp, a fragment gets the full light
    steps: [{expect: {pixel: [336, 106], color: [1, 0.9, 0.6]}}]
translations:
  zh: {title: 逐顶点与逐片元光照, words: {Lamp x: 灯的 x, each vertex: 逐顶点, each fragment: 逐片元}}
