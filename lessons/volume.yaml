title: Inside a 3D texture
article: texts/volume.md
canvas: {size: [400, 300], background: [0.13, 0.16, 0.29]}
camera: {fov: 35, near: 1, far: 20, eye: [0, 0.8, 3.3], target: [0, -0.05, 0]}
textures: {knot: {raw: models/knot-40x36x32.raw, size: [40, 36, 32]}}
state: {cut: 1, steps: 96}
geometry: cube
transform: rotate(20 + 30 * time, 0, 1, 0)
draw: {cull: back, blend: premultiplied}
uniforms: {u_volume: knot, u_cut: cut, u_steps: steps, u_eye: eye, u_to_box: inverse(model)}
shaders:
  fragment: |
    #version 300 es
    precision highp float;
    uniform highp sampler3D u_volume;
    uniform float u_cut, u_steps;
    uniform vec3 u_eye;
    uniform mat4 u_to_box;
    in vec3 v_position;
    out vec4 color;
    float density(vec3 q) { return textureLod(u_volume, q, 0.0).r; }
    void main() {
      vec3 eye = (u_to_box * vec4(u_eye, 1.0)).xyz, ray = normalize(mat3(u_to_box) * (v_position - u_eye));
      vec3 low = (-1.0 - eye) / ray, high = (vec3(1.0, 1.0, u_cut) - eye) / ray, ins = min(low, high), outs = max(low, high);
      float enter = max(max(ins.x, ins.y), ins.z), h = (min(min(outs.x, outs.y), outs.z) - enter) / u_steps;
      if (h <= 0.0) discard;
      color = vec4(0.0);
      for (float k = 0.5; k < u_steps; k++) {
        vec3 q = 0.5 * (eye + (enter + k * h) * ray) + 0.5;
        float v = density(q);
        vec3 c = mix(vec3(0.15, 0.6, 0.85), vec3(1.0, 0.42, 0.35), smoothstep(0.2, 0.5, v));
        c = mix(c, vec3(1.0, 0.92, 0.5), smoothstep(0.55, 0.9, v));
        c *= clamp(0.85 + 1.6 * (v - density(q + vec3(0.02, 0.04, 0.02))), 0.35, 1.2);
        float alpha = 1.0 - exp(-h * (1.2 * smoothstep(0.04, 0.2, v) + 22.0 * smoothstep(0.35, 0.55, v)));
        color += (1.0 - color.a) * alpha * vec4(c, 1.0);
      }
    }
controls:
  - {type: slider, label: Cut, bind: cut, min: -1, max: 1}
  - {type: slider, label: Steps, bind: steps, min: 4, max: 128, step: 1}
checks:
  - name: with the whole box cut away, the middle is the background
    steps:
      - set: {cut: -1}
      - expect: {pixel: [200, 150], color: [0.13, 0.16, 0.29]}
translations:
  zh:
    title: 体绘制：看进三维纹理
    article: texts/volume.zh.md
    words:
      Cut: 切面
      Steps: 步数
