title: The depth test
article: texts/depth-test.md
canvas: {size: [400, 400]}
camera: {fov: 30, near: 1, target: [0, 0, -100]}
draw: {depth_test: testing}
state: {testing: true}
objects:
  - repeat: 2
    position: [0.75 - 1.5 * index, 0]
    geometry:
      attributes:
        position: [[0, 1, 0], [-0.5, -1, 0], [0.5, -1, 0],
                   [0, 1, -2], [-0.5, -1, -2], [0.5, -1, -2],
                   [0, 1, -4], [-0.5, -1, -4], [0.5, -1, -4]]
        color: [[0.4, 0.4, 1], [0.4, 0.4, 1], [1, 0.4, 0.4],
                [1, 1, 0.4], [1, 1, 0.4], [1, 0.4, 0.4],
                [0.4, 1, 0.4], [0.4, 1, 0.4], [1, 0.4, 0.4]]
controls:
  - {type: toggle, label: Depth test, bind: testing}
checks:
  - name: the near triangle wins only while the test is on
    steps:
      - expect: {pixel: [275, 250], color: [0.46, 0.4, 0.94]}
      - set: {testing: false}
      - expect: {pixel: [275, 250], color: [0.74, 0.66, 0.4]}
translations:
  zh:
    title: 深度测试
    article: texts/depth-test.zh.md
    words:
      Depth test: 深度测试
