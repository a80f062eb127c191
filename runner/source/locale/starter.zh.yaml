# 用 lesson-run 打开这个文件，并让窗口一直开着：每次保存，画面都会立即更新。
title: 我的课程
description: |
  在这里用 **Markdown** 说明这幅画面讲的是什么，以及可以动手试些什么。

canvas: {size: [480, 480], background: "#14161c"}
camera: {eye: [0, 2, 5]}

# 变量。控件和鼠标修改它们，绘制的一切都可以读取它们。
state:
  speed: 30
  tint: coral

# 还可以用 triangle、quad、grid、cube、sphere、cylinder、cone、{file: model.obj}，或者自己写顶点。
geometry: torus

# WebGL 着色器，可以写在这里，也可以放在文件中。这里没有写顶点着色器，所以使用默认的。
shaders:
  fragment: |
    precision mediump float;
    uniform vec3 u_tint;
    varying vec3 v_normal;

    void main() {
      float light = 0.6 + 0.4 * normalize(v_normal).y;
      gl_FragColor = vec4(u_tint * light, 1.0);
    }

# 每个值都是一个表达式，例如：tint * abs(sin(time))
uniforms:
  u_tint: tint

interaction:
  - drag-rotate
  - {mode: spin, axis: x, speed: speed}

controls:
  - {type: slider, label: 速度, bind: speed, min: 0, max: 180}
  - {type: color, label: 颜色, bind: tint}

# `lesson-run --validate` 会运行这些检查，不需要显示器。
checks:
  - name: 每秒转 30 度
    steps:
      - wait: 1
      - expect: abs(angle - 30) < 0.01
