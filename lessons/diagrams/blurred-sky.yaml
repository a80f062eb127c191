title: The sky as a rough surface sees it
canvas: {size: [360, 180]}
textures:
  sky: {size: [96, 96], type: cube, format: rgba16f, mipmaps: true}
  blurred: {size: [48, 48], type: cube, format: rgba16f}
state: {roughness: 0.3}
objects: [{name: box, geometry: cube}, {name: picture, geometry: quad}]
passes:
  - {target: sky, objects: [box], shaders: {fragment: studio.frag}}
  - {target: blurred, objects: [box], shaders: {fragment: prefilter.frag}, uniforms: {u_sky: sky, u_roughness: roughness}}
  - objects: [picture]
    camera: none
    uniforms: {u_blurred: blurred}
    shaders:
      fragment: |
        precision highp float;
        uniform samplerCube u_blurred;
        varying vec3 v_position;
        void main() {
          vec2 angle = v_position.xy * vec2(3.1416, 1.5708);
          vec3 light = textureCube(u_blurred, vec3(sin(angle.x), tan(angle.y), cos(angle.x))).rgb;
          gl_FragColor = vec4(pow(1.0 - exp(-0.5 * light), vec3(1.0 / 2.2)), 1.0);
        }
controls:
  - {type: slider, label: Roughness, bind: roughness, min: 0.1, max: 1}
translations:
  zh: {title: 粗糙表面看到的天空, words: {Roughness: 粗糙度}}
