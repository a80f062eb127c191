title: A solar system
article: texts/solar-system.md
canvas: {size: [720, 480], background: "#05060d"}
camera: {eye: [0, 4.2, 9.6], target: [0, -0.5, 0]}
interaction: drag-orbit
shaders: {fragment: point-light.frag}
uniforms: {u_lamp: [0, 0, 0]}
state: {pace: 1}
objects:
  - geometry: {shape: sphere, size: 2}
    shaders: {fragment: flat.frag}
    uniforms: {u_color: "#ffc94a"}
  - interaction: {mode: spin, axis: y, speed: 48 * pace, start: 200}
    objects:
      - {geometry: {shape: sphere, size: 0.4}, position: [1.9, 0], uniforms: {u_color: tan}}
  - name: year
    interaction: {mode: spin, axis: y, speed: 20 * pace, start: 25}
    objects:
      - name: earth
        geometry: {shape: sphere, size: 0.8}
        position: [3.4, 0]
        uniforms: {u_color: dodgerblue}
        objects:
          - interaction: {mode: spin, axis: y, speed: 140 * pace, start: 250}
            objects:
              - {name: moon, geometry: {shape: sphere, size: 0.22}, position: [0.7, 0], uniforms: {u_color: silver}}
  - interaction: {mode: spin, axis: y, speed: 9 * pace, start: 130}
    objects:
      - geometry: {shape: sphere, size: 1.1}
        position: [5.4, 0]
        uniforms: {u_color: burlywood}
        objects:
          - geometry: {shape: torus, size: [2.2, 0.1, 2.2]}
            transform: rotate(25, 0, 0, 1)
            uniforms: {u_color: wheat}
  - repeat: 400
    geometry: {shape: sphere, size: 0.16, segments: 6}
    position: 45 * normalize(random(vec3(index, index + 0.3, index + 0.6)) - 0.5)
    shaders: {fragment: flat.frag}
    uniforms: {u_color: vec3(0.4 + 0.6 * random(index + 0.9))}
controls:
  - {type: slider, label: Pace, bind: pace, min: 0, max: 5}
checks:
  - name: the moon stays with the earth
    steps:
      - wait: 3.25
      - expect: distance(earth.model[3].xyz, vec3(0, 0, -3.4)) < 0.001
      - expect: abs(distance(moon.model[3], earth.model[3]) - 0.7) < 0.001
translations:
  zh:
    title: 太阳系
    article: texts/solar-system.zh.md
    words:
      Pace: 运行速度
