title: Where boxes touch (solution)
canvas: {size: [320, 320]}
geometry: quad
state: {ball: 0.2}
uniforms: {u_centre: [0.45, 0.6], u_brick: [0.5, 0.2], u_ball: ball}
controls: [{type: slider, label: The ball's width, bind: ball, min: 0, max: 0.4}]
shaders:
  fragment: |
    precision mediump float;
    uniform vec2 u_centre, u_brick;
    uniform float u_ball;
    varying vec2 v_uv;

    void main() {
      vec2 delta = v_uv - u_centre;
      bool touches = abs(delta.x) < (u_brick.x + u_ball) / 2.0 && abs(delta.y) < (u_brick.y + u_ball) / 2.0;
      gl_FragColor = vec4(touches ? vec3(1.0, 0.8, 0.2) : vec3(0.1, 0.15, 0.3), 1.0);
    }
