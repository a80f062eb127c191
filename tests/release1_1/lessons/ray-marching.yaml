title: Ray marching
canvas: {size: [480, 320]}
state: {melt: 0.6, steps: 80}
shaders: {fragment: ray-marching.frag}
uniforms: {u_melt: melt, u_steps: steps}
controls:
  - {type: slider, label: Melt, bind: melt, min: 0.01, max: 1.2}
  - {type: slider, label: Steps, bind: steps, min: 1, max: 120, step: 1}
checks:
  - name: a ray that rises meets only sky, and the near floor has the full sun
    steps:
      - expect: {pixel: [5, 5], color: [0.72, 0.85, 0.95]}
      - expect: {pixel: [240, 315], color: "vec3(0.82, 0.76, 0.7) * (vec3(0.5, 0.52, 0.64) + 0.8 * vec3(0.62, 0.56, 0.42))"}
