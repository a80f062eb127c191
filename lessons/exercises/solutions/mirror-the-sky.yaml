title: Mirror the sky (solution)
canvas: {size: [320, 320]}
state: {eye_x: 0, eye_y: 0.5}
camera: {eye: [eye_x, eye_y, 3]}
geometry: sphere
uniforms: {u_eye: eye}
shaders:
  fragment: |
    precision highp float;
    uniform vec3 u_eye;
    varying vec3 v_position, v_normal;

    vec3 sky(vec3 way) {
      way = normalize(way);
      vec3 air = mix(vec3(1.0, 0.7, 0.4), vec3(0.1, 0.3, 0.9), way.y);
      vec3 ground = vec3(0.25, 0.4, 0.2) + 0.2 * way.z;
      return mix(ground, air, smoothstep(-0.05, 0.05, way.y - 0.1 * sin(8.0 * way.x)));
    }

    void main() {
      vec3 n = normalize(v_normal), d = normalize(v_position - u_eye);
      vec3 way = d - 2.0 * dot(d, n) * n;
      gl_FragColor = vec4(sky(way), 1.0);
    }
