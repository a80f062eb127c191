title: Change the rules of life (solution)
canvas: {size: [320, 320]}
textures:
  board: {size: [16, 16], filter: nearest, wrap: repeat, color: "float(random(texel.x + 16 * texel.y) < 0.45)"}
geometry: quad
passes:
  - target: board
    every: 0.5
    uniforms: {u_board: board}
    shaders:
      fragment: |
        precision highp float;
        uniform sampler2D u_board;
        varying vec2 v_uv;

        void main() {
          bool alive = texture2D(u_board, v_uv).r > 0.5;
          int around = alive ? -1 : 0;
          for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++)
              if (texture2D(u_board, v_uv + vec2(x, y) / 16.0).r > 0.5) around++;
          bool lives = around == 3 || around == (alive ? 2 : 6);
          gl_FragColor = vec4(vec3(lives), 1.0);
        }
  - uniforms: {u_image: board}
    shaders: {fragment: textured.frag}
