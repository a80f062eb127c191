title: Make it grey (solution)
canvas: {size: [320, 320]}
textures: {film: {size: canvas}}
objects:
  - name: balls
    repeat: 3
    geometry: {shape: sphere, size: 1.6}
    transform: rotate(120 * index + 30 * time, 0, 0, 1) * translate(1, 0, 0)
    color: choose(index, red, lime, blue)
  - {name: sheet, geometry: quad}
passes:
  - {target: film, objects: [balls], camera: {eye: [0, 0, 5]}}
  - objects: [sheet]
    camera: none
    uniforms: {u_film: film}
    shaders:
      fragment: |
        precision mediump float;
        uniform sampler2D u_film;
        varying vec2 v_uv;

        void main() {
          vec3 c = texture2D(u_film, v_uv).rgb;
          gl_FragColor = vec4(vec3(dot(c, vec3(0.3, 0.6, 0.1))), 1.0);
        }
