# Each picture is brightened until its middle is white.
title: One pixel, blurred across and then down
canvas: {size: [420, 160], background: "#3a4270"}
camera: {type: orthographic, bounds: [-3.15, 3.15, -1.3, 1.1]}
state: {bell: true}
shaders:
  fragment: |
    precision highp float;
    uniform float u_passes;
    uniform bool u_bell;
    varying vec2 v_uv;
    float weight(float away, bool is_blurred) {
      if (!is_blurred) return float(away == 0.0);
      return abs(away) > 6.0 ? 0.0 : u_bell ? exp(-4.0 * away * away / 36.0) : 1.0;
    }
    void main() {
      vec2 away = floor(v_uv * 17.0) - 8.0;
      gl_FragColor = vec4(vec3(weight(away.x, u_passes > 0.5) * weight(away.y, u_passes > 1.5)), 1.0);
    }
objects:
  - {repeat: 3, geometry: quad, position: [2.1 * index - 2.1, 0], uniforms: {u_passes: index, u_bell: bell}}
  - {text: one pixel, position: [-2.1, -1.15]}
  - {text: across, position: [0, -1.15]}
  - {text: then down, position: [2.1, -1.15]}
controls:
  - {type: toggle, label: Bell curve, bind: bell}
translations:
  zh: {title: 先横向再纵向模糊一个像素, words: {one pixel: 一个像素, across: 横向模糊, then down: 再纵向模糊, Bell curve: 钟形曲线}}
