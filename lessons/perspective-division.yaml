title: Far things look smaller
article: texts/perspective-division.md
canvas: {size: [480, 360], background: "#212745"}
state: {fov: 60}
uniforms: {u_model: model, u_fov: radians(fov), u_aspect: resolution.x / resolution.y}
shaders:
  vertex: |
    attribute vec4 a_position;
    attribute vec2 a_uv;
    uniform mat4 u_model;
    uniform float u_fov, u_aspect;
    varying vec2 v_uv;

    const float NEAR = 1.0, FAR = 21.0;
    const float A = (FAR + NEAR) / (FAR - NEAR);
    const float B = -2.0 * FAR * NEAR / (FAR - NEAR);

    void main() {
      vec4 p = u_model * a_position;  // The eye is at the origin, so this is view space too.
      float d = -p.z;
      float k = 1.0 / tan(u_fov / 2.0);
      float x = k / u_aspect * p.x;
      float y = k * p.y;
      float z = A * d + B;
      gl_Position = vec4(x, y, z, d);
      v_uv = a_uv;
    }
  fragment: |
    precision mediump float;
    uniform vec3 u_color;
    uniform vec2 u_tiles;
    varying vec2 v_uv;

    void main() {
      vec2 tile = floor(clamp(v_uv, 0.0, 0.999) * u_tiles);
      gl_FragColor = vec4(u_color * (1.0 - 0.5 * mod(tile.x + tile.y, 2.0)), 1.0);
    }
objects:
  - geometry: {shape: quad, size: [2.4, 10]}
    position: [0, -1, -7]
    transform: rotate(-90, 1, 0, 0)
    uniforms: {u_color: white, u_tiles: [4, 10]}
  - repeat: 10
    geometry: {shape: quad, size: [0.16, 1.5]}
    position: [2.6 * (index % 2) - 1.3, -0.25, 2 * floor(index / 2) - 11]
    uniforms: {u_color: tomato, u_tiles: [1, 1]}
controls:
  - {type: slider, label: Field of view, bind: fov, min: 20, max: 120, step: 1}
checks:
  # At 90°, one unit on the window is 180 pixels. The nearest post on the right has x = 1.3 and d = 3, and is 0.5 above the eye.
  - name: a post's top is at its height over its distance
    steps:
      - set: {fov: 90}
      - expect: {pixel: [318, 153], color: tomato}
      - expect: {pixel: [318, 147], color: "#212745"}
  # Row 252 is 0.4 below the middle, so d = 2.5, in the first row of tiles. Row 231 has d = 3.5, in the second.
  - name: the tiles shrink with distance
    steps:
      - set: {fov: 90}
      - expect: {pixel: [250, 252], color: white}
      - expect: {pixel: [250, 231], color: [0.5, 0.5, 0.5]}
translations:
  zh:
    title: 近大远小
    article: texts/perspective-division.zh.md
    words:
      Field of view: 视场角
