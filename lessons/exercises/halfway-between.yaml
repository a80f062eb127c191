title: The mirrors that shine
canvas: {size: [320, 320]}
camera: {type: orthographic}
geometry: {shape: sphere, size: 1.8}
state: {sun: [-2, 1, 1]}
uniforms: {u_to_sun: normalize(sun)}
shaders:
  fragment: |
    precision highp float;
    #include "microfacets.glsl"
    uniform vec3 u_to_sun;
    varying vec3 v_normal;

    void main() {
      vec3 n = normalize(v_normal), l = u_to_sun, v = vec3(0.0, 0.0, 1.0);
      // Find the normal of the mirrors that send l to v.
      // 求出能把光从 l 反射到 v 的镜子的法线。
      vec3 h = l;
      float D = facing_mirrors(max(dot(n, h), 0.0), 0.4);
      gl_FragColor = vec4(vec3(0.1, 0.15, 0.3) + vec3(0.45, 0.38, 0.2) * D, 1.0);
    }

exercise:
  task: |
    This ball shows D, the count of tiny mirrors that face the way `h`. At present it counts those that face the sun.
    Make it count those that reflect the sun, at `l`, into the eye, at `v`.
  solution: solutions/halfway-between.yaml
  practice: true
  parts:
    - {name: the highlight, points: 0.5, steps: []}
    - {name: another sun, points: 0.5, hidden: true, steps: [{set: {sun: [1, -2, -0.5]}}]}
  hints:
    - A mirror's normal lies halfway between the ray that comes and the ray that goes.
    - The sum of two unit vectors points halfway between them, but is not one unit long.
  mistakes:
    - change: ["normalize(l + v)", "(l + v) / 2.0"]
      advice: The mean of two unit vectors is shorter than 1. Normalise it.
    - change: ["normalize(l + v)", "normalize(v - l)"]
      advice: Both l and v point away from the surface, so add them.
translations:
  zh:
    title: 哪些镜子会亮
    task: 球上显示的是 D，即朝向 `h` 的小镜子有多少。现在统计的是正对太阳的镜子。请改成统计那些能把 `l` 方向的阳光反射进 `v` 方向眼睛的镜子。
    hints:
      - 镜子的法线位于入射光线与反射光线的正中间。
      - 两个单位向量之和指向它们的正中间，但长度不是 1。
    words:
      The mean of two unit vectors is shorter than 1. Normalise it.:
        两个单位向量的平均值长度小于 1，还需要归一化。
      Both l and v point away from the surface, so add them.:
        l 和 v 都是从表面向外指的，应该相加。
      the highlight: 高光
      another sun: 另一个太阳
