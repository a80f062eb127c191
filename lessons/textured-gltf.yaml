title: A model with its own textures
article: texts/textured-gltf.md
canvas: {size: [400, 300], background: [0.74, 0.87, 0.95]}
camera: {fov: 35, near: 1, far: 30, eye: [2.2, 2.6, 6.2], target: [0, 0.65, 0]}
interaction: {mode: drag-rotate, sensitivity: 1/3}
state: {textured: true}
uniforms: {u_map: color_map, u_textured: textured}
objects:
  - geometry: {file: models/cottage.glb}
  - {geometry: {shape: cylinder, size: [4.6, 0.2, 4.6]}, position: [0, -0.1, 0], color: [0.48, 0.72, 0.4]}
shaders:
  fragment: |
    precision mediump float;
    uniform sampler2D u_map;  // white for the lawn, which has none
    uniform bool u_textured;
    varying vec3 v_normal;
    varying vec2 v_uv;
    varying vec4 v_color;
    void main() {
      vec3 n = normalize(v_normal), texel = u_textured ? texture2D(u_map, v_uv).rgb : vec3(1.0);
      vec3 sky = mix(vec3(0.36, 0.33, 0.40), vec3(0.52, 0.56, 0.64), 0.5 + 0.5 * n.y);
      vec3 sun = vec3(0.62, 0.56, 0.46) * max(dot(n, normalize(vec3(0.5, 0.8, 0.4))), 0.0);
      gl_FragColor = vec4(v_color.rgb * texel * (sky + sun), 1.0);
    }
controls:
  - {type: toggle, label: Textures, bind: textured}
checks:
  - name: the lawn has no map, so it keeps its colour; a drag of 90 pixels turns it 30 degrees
    steps:
      - expect: {pixel: [190, 264], color: "vec3(0.48, 0.72, 0.4) * vec3(1.004, 0.997, 0.999)"}
      - drag: {from: [50, 50], to: [140, 50]}
      - expect: abs(yaw - 30) < 0.001
translations:
  zh:
    title: 自带纹理的模型
    article: texts/textured-gltf.zh.md
    words:
      Textures: 纹理
