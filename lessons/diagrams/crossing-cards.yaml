title: Two cards that cross
canvas: {size: [360, 240], background: "#212745"}
camera: {eye: [0, 2, 5], fov: 30, near: 1}
state: {is_swapped: false, testing: false}
draw: {depth_test: testing}
objects:
  - repeat: 2
    derived: {is_blue: (index == 1) == is_swapped}
    geometry: {shape: quad, size: [3, 1.3]}
    transform: rotate(35 if is_blue else -35, 0, 1, 0)
    color: cornflowerblue if is_blue else gold
controls:
  - {type: toggle, label: Draw the blue one last, bind: is_swapped}
  - {type: toggle, label: Depth test, bind: testing}
checks:
  - name: with the test, each card wins on its own near side
    steps: [{set: {testing: true}}, {expect: {pixel: [160, 120], color: cornflowerblue}}, {expect: {pixel: [200, 120], color: gold}}]
translations:
  zh: {title: 交叉的两张卡片, words: {Draw the blue one last: 最后画蓝色的, Depth test: 深度测试}}
