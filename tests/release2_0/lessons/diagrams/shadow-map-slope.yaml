# A slope from the side, lit from above. Each texel keeps the one depth that it finds at its middle.
title: Texels on a slope
canvas: {size: [440, 220]}
geometry: quad
state: {bias: 0, slope: 0.35, texels: 6}
uniforms: {u_bias: bias, u_slope: slope, u_texels: texels}
shaders:
  fragment: |
    precision highp float;
    uniform float u_bias, u_slope, u_texels;
    varying vec3 v_position;
    float band(float distance, float width) { return 1.0 - smoothstep(width, width + 0.005, abs(distance)); }
    void main() {
      float x = v_position.x, depth = -0.5 * v_position.y, width = 2.0 / u_texels;
      float middle = (floor((x + 1.0) / width) + 0.5) * width - 1.0;
      float own = u_slope * x, stored = u_slope * middle;
      vec3 color = depth > own ? vec3(0.42, 0.45, 0.52) : vec3(0.16, 0.19, 0.26);
      color += 0.08 * band(abs(x - middle) - 0.5 * width, 0.001);
      if (depth < own) color = mix(color, vec3(1.0, 0.85, 0.3), 0.5 * band(x - middle, 0.001));
      color = mix(color, own > stored + u_bias ? vec3(0.0) : vec3(1.0, 0.85, 0.3), band(depth - own - 0.012, 0.012));
      gl_FragColor = vec4(mix(color, vec3(0.4, 0.8, 1.0), band(depth - stored - u_bias, 0.003)), 1.0);
    }
controls:
  - {type: slider, label: Bias, bind: bias, min: 0, max: 0.15}
  - {type: slider, label: Slope, bind: slope, min: 0, max: 0.45}
  - {type: slider, label: Texels, bind: texels, min: 4, max: 16, step: 1}
translations:
  zh: {title: 斜面上的纹素, words: {Bias: 偏移量, Slope: 坡度, Texels: 纹素数}}
