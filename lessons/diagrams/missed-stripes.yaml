title: Too few samples of some stripes
canvas: {size: [400, 200], background: "#212745"}
camera: pixels
state: {stripes: 18, average: false}
functions:
  # How many stripes' worth of white lie between 0 and x. The second half of each pair is white.
  white_up_to: {of: [x], is: "0.5 * floor(x) + max(fract(x) - 0.5, 0)"}
draw: {depth_test: false}
text_size: 18
objects:
  - {text: the texture, position: [200, 18]}
  - {geometry: {shape: quad, size: [400, 50], center: [200, 60]}, color: black}
  - repeat: 30
    geometry: {shape: quad, size: [1, 50]}
    position: [(index + 0.75) * 400 / stripes, 60]
    transform: scale(200 / stripes, 1, 1)
  - name: pixels
    repeat: 20
    derived:
      width: stripes / 20
      mean: (white_up_to((index + 1) * width) - white_up_to(index * width)) / width
    position: [10 + 20 * index, 0]
    objects:
      - {geometry: {shape: circle, size: 7, center: [0, 60]}, color: tomato}
      - geometry: {shape: quad, size: [18, 50], center: [0, 135]}
        color: vec3(mean if average else step(0.5, fract((index + 0.5) * width + 0.001)))
  - {text: 20 pixels, position: [200, 180]}
controls:
  - {type: slider, label: Pairs of stripes, bind: stripes, min: 2, max: 30, step: 1}
  - {type: toggle, label: Average over each pixel, bind: average}
checks:
  - name: a pixel that covers one whole pair is grey on average
    steps: [{set: {stripes: 20, average: true}}, {expect: {pixel: [110, 135], color: [0.5, 0.5, 0.5]}}]
translations:
  zh:
    title: 对条纹的采样太少
    words: {the texture: 纹理, 20 pixels: 20 个像素, Pairs of stripes: 条纹的对数, Average over each pixel: 在每个像素内取平均}
