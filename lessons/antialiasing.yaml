title: Antialiasing
article: texts/antialiasing.md
canvas: {size: [384, 288]}
geometry: quad
state: {angle: 10, turning: true, samples: 1, by_distance: false}
update: {angle: angle + 3 * dt * turning}
uniforms: {u_angle: radians(angle), u_samples: samples, u_by_distance: by_distance}
shaders:
  fragment: |
    // Draws a screen of 32 by 24 large pixels, so that each can be seen.
    precision highp float;
    uniform float u_angle, u_samples;
    uniform bool u_by_distance;
    varying vec2 v_uv;

    // How far a point lies outside the square's sides, in large pixels. Inside, it is negative.
    float outside(vec2 at) {
      vec2 along = vec2(cos(u_angle), sin(u_angle)), across = vec2(-along.y, along.x);
      return max(abs(dot(at, along)), abs(dot(at, across))) - 7.3;
    }

    void main() {
      vec2 corner = floor((v_uv - 0.5) * vec2(32.0, 24.0));
      float hits = 0.0;
      for (float x = 0.5; x < 4.0; x++)
        for (float y = 0.5; y < 4.0; y++)
          if (max(x, y) < u_samples && outside(corner + vec2(x, y) / u_samples) < 0.0) hits++;
      float coverage = hits / (u_samples * u_samples);
      if (u_by_distance) coverage = clamp(0.5 - outside(corner + 0.5), 0.0, 1.0);
      gl_FragColor = vec4(vec3(coverage), 1.0);
    }
controls:
  - {type: slider, label: Samples each way, bind: samples, min: 1, max: 4, step: 1}
  - {type: toggle, label: From the distance, bind: by_distance}
  - {type: toggle, label: Turning, bind: turning}
checks:
  - name: a pixel that is 0.3 covered has none of 1 sample inside, 2 of 4, and 4 of 16
    steps:
      - set: {angle: 0, turning: false}
      - expect: {pixel: [282, 138], color: black}
      - set: {samples: 2}
      - expect: {pixel: [282, 138], color: vec3(2 / 4)}
      - set: {samples: 4}
      - expect: {pixel: [282, 138], color: vec3(4 / 16)}
      - set: {by_distance: true}
      - expect: {pixel: [282, 138], color: vec3(0.3)}
translations:
  zh:
    title: 抗锯齿
    article: texts/antialiasing.zh.md
    words:
      Samples each way: 每个方向的采样数
      From the distance: 由距离估算
      Turning: 转动
