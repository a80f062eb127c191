// The crowd of skinning.py, as three.js's own example of several skinned models is written. The bundler defines its constants.
import { AnimationMixer, DirectionalLight, OrthographicCamera, Scene, WebGLRenderer } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";

const bytes = Uint8Array.from(atob(MODEL), (letter) => letter.charCodeAt(0));
new GLTFLoader().parse(bytes.buffer, "", (gltf) => {
  const scene = new Scene().add(new DirectionalLight().translateZ(2));
  const camera = new OrthographicCamera(-1, 2 * SIDE - 1, 2 * SIDE, 0, -10, 10);
  const mixers = Array.from({ length: SIDE * SIDE }, (_, index) => {
    const walker = clone(gltf.scene);
    walker.position.set(2 * (index % SIDE), 2 * Math.floor(index / SIDE), 0);
    scene.add(walker);
    const mixer = new AnimationMixer(walker);
    mixer.clipAction(gltf.animations[0]).play();
    return mixer.setTime(0.37 * index);
  });
  const renderer = new WebGLRenderer();
  renderer.setSize(SIZE, SIZE);
  document.body.append(renderer.domElement);
  let last = 0;
  renderer.setAnimationLoop((now) => {
    for (const mixer of mixers) mixer.update((now - last) / 1000);
    last = now;
    renderer.render(scene, camera);
  });
});
