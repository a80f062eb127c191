title: Fit the model
canvas: {size: [320, 320]}
state: {model_number: 0}
derived:
  low: choose(model_number, vec2(0.2, 0.1), vec2(-30, 10), vec2(3, -9))
  high: choose(model_number, vec2(0.8, 0.4), vec2(-10, 60), vec2(7, -6))
geometry: {attributes: {position: [low, [high.x, "mix(low.y, high.y, 0.3)"], ["mix(low.x, high.x, 0.4)", high.y]]}}
color: turquoise
uniforms: {u_low: low, u_high: high}
controls: [{type: choice, label: Model, bind: model_number, options: [A, B]}]
shaders:
  vertex: |
    attribute vec2 a_position;
    uniform vec2 u_low, u_high;

    void main() {
      vec2 sides = u_high - u_low;
      // Centre the model, and then scale it.
      // 先把模型移到中心，再缩放。
      vec2 fitted = a_position;
      gl_Position = vec4(fitted, 0.0, 1.0);
    }

exercise:
  task: |
    Model A is small, and model B is out of sight. `u_low` and `u_high` are the corners of a model's bounding box.
    Put the box's middle at the origin, and make its longest side 2, with no change of shape.
  solution: solutions/fit-the-model.yaml
  practice: true
  parts:
    - {name: both models, points: 0.5, steps: [{set: {model_number: 0}}, {set: {model_number: 1}}]}
    - {name: a third model, points: 0.5, hidden: true, steps: [{set: {model_number: 2}}]}
  hints:
    - The middle is the average of the two corners. Subtract it first.
    - The longest side is `max(sides.x, sides.y)`. Both axes get the same factor.
  mistakes:
    - change: ["max(sides.x, sides.y)", "sides"]
      advice: Each axis has its own factor, which changes the shape. Divide both by the longest side.
translations:
  zh:
    title: 把模型放进画面
    task: 模型 A 太小，模型 B 根本不在画面里。`u_low` 和 `u_high` 是模型包围盒的两个对角顶点。请把盒子的中心移到原点，并把最长边缩放到 2，形状保持不变。
    hints:
      - 中心是两个对角顶点的平均，先把它减掉。
      - 最长边是 `max(sides.x, sides.y)`，两个方向要用同一个系数。
    words:
      Each axis has its own factor, which changes the shape. Divide both by the longest side.:
        两个方向用了不同的系数，形状变了。应当都除以最长边。
      both models: 两个模型
      a third model: 第三个模型
      Model: 模型
