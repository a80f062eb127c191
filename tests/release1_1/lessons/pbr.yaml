title: Physically based shading
canvas: {size: [600, 340]}
camera: {fov: 30, eye: [0, 0, 10]}
interaction: drag-orbit
textures:
  sky: {size: [512, 512], type: cube, format: rgba16f, mipmaps: true}
  blurred: {size: [128, 128], type: cube, format: rgba16f, mipmaps: true}
state: {metal: "#ffdb8f", plastic: "#e0483c", exposure: 1.2}
objects:
  - {name: box, geometry: cube}
  - name: scene
    shaders: {fragment: pbr.frag}
    uniforms: {u_sky: sky, u_blurred: blurred, u_eye: eye, u_exposure: exposure}
    objects:
      - {geometry: {shape: cube, size: 110}, uniforms: {u_is_sky: true, u_roughness: 0, u_metallic: 0}}
      - repeat: 10
        geometry: {shape: sphere, size: 1.5, segments: 48}
        position: [(index % 5 - 2) * 1.7, 0.9 if index < 5 else -0.9]
        color: metal if index < 5 else plastic
        uniforms: {u_is_sky: false, u_roughness: index % 5 / 4, u_metallic: index < 5}
passes:
  - {target: sky, objects: [box], shaders: {fragment: studio.frag}}
  - {target: blurred, objects: [box], shaders: {fragment: studio.frag}}
  - &blur {target: blurred, objects: [box], shaders: {fragment: prefilter.frag}, level: 1, uniforms: {u_sky: sky, u_roughness: 0.25}}
  - {<<: *blur, level: 2, uniforms: {u_sky: sky, u_roughness: 0.5}}
  - {<<: *blur, level: 3, uniforms: {u_sky: sky, u_roughness: 0.75}}
  - {<<: *blur, level: 4, uniforms: {u_sky: sky, u_roughness: 1}}
  - objects: [scene]
controls:
  - {type: color, label: Metal, bind: metal}
  - {type: color, label: Plastic, bind: plastic}
  - {type: slider, label: Exposure, bind: exposure, min: 0, max: 4}
checks:
  - name: the middle of a smooth white metal mirrors the dark ground behind the camera, as bright as the ground itself
    steps:
      - set: {metal: white}
      - expect: {pixel: [84, 112], color: "(1 - exp(-1.2 * vec3(0.06, 0.07, 0.12))) ** (1 / 2.2)"}
      - expect: {pixel: [300, 335], color: "(1 - exp(-1.2 * vec3(0.06, 0.07, 0.12))) ** (1 / 2.2)"}
