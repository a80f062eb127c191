title: Smooth an edge (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {radius: 5.3}
uniforms: {u_radius: radius}
shaders:
  fragment: |
    precision highp float;
    uniform float u_radius;
    varying vec2 v_uv;

    void main() {
      vec2 middle = floor(v_uv * 16.0) - 7.5;
      float d = length(middle) - u_radius;
      float coverage = clamp(0.5 - d, 0.0, 1.0);
      gl_FragColor = vec4(mix(vec3(0.2, 0.25, 0.45), vec3(0.8, 0.7, 0.3), coverage), 1.0);
    }
