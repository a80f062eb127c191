title: A cube map, unfolded
canvas: {size: [360, 270], background: "#212745"}
camera: {type: orthographic, bounds: [-4, 4, -3, 3]}
textures:
  sky: {cube: [../images/sky-px.png, ../images/sky-nx.png, ../images/sky-py.png,
               ../images/sky-ny.png, ../images/sky-pz.png, ../images/sky-nz.png]}
shaders:
  fragment: |
    precision mediump float;
    uniform samplerCube u_sky;
    uniform mat4 u_facing;
    varying vec2 v_uv;
    void main() { gl_FragColor = textureCube(u_sky, (u_facing * vec4(2.0 * v_uv - 1.0, -1.0, 0.0)).xyz); }
objects:
  - repeat: 6
    geometry: {shape: quad, size: 1.96}
    position: vec2(2 * index - 3, 0) if index < 4 else vec2(-1, 18 - 4 * index)
    uniforms: {u_sky: sky, u_facing: "rotate(90 - 90 * index, 0, 1, 0) if index < 4 else rotate(90 if index == 4 else -90, 1, 0, 0)"}
  - {text: −x, position: [-3, 0.6]}
  - {text: −z, position: [-1, 0.6]}
  - {text: +x, position: [1, 0.6]}
  - {text: +z, position: [3, 0.6]}
  - {text: +y, position: [-1, 2]}
  - {text: −y, position: [-1, -2]}
translations:
  zh: {title: 展开的立方体贴图}
