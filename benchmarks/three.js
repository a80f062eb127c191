// The scene of cubes.py, as three.js's own instancing example is written. The bundler defines its constants.
import { BoxGeometry, InstancedMesh, Object3D, PerspectiveCamera, Scene, ShaderMaterial, WebGLRenderer } from "three";

const [SIDE, DEGREE] = [Math.ceil(Math.sqrt(COUNT)), Math.PI / 180];
const material = new ShaderMaterial({
  vertexShader: `varying vec3 n; void main() {
    n = mat3(modelMatrix * instanceMatrix) * normal;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }`,
  fragmentShader: `varying vec3 n; void main() {
    float facing = 0.5 + 0.5 * dot(normalize(n), vec3(0.35, 0.55, 0.76));
    gl_FragColor = vec4(vec3(0.2 + 0.8 * facing * facing), 1.0);
  }`,
});
const cubes = new InstancedMesh(new BoxGeometry(), material, COUNT);
const [scene, camera, cube] = [new Scene().add(cubes), new PerspectiveCamera(30, 1, 1, 10), new Object3D()];
const renderer = new WebGLRenderer();
cubes.rotation.x = TILT * DEGREE;
camera.position.z = 4.5;
cube.scale.setScalar(1.1 / SIDE);
renderer.setSize(SIZE, SIZE);
document.body.append(renderer.domElement);
renderer.setAnimationLoop((now) => {
  for (let index = 0; index < COUNT; index++) {
    cube.position.set((((index % SIDE) + 0.5) * 2) / SIDE - 1, ((Math.floor(index / SIDE) + 0.5) * 2) / SIDE - 1, 0);
    cube.rotation.y = (PHASE * index + (SPEED * now) / 1000) * DEGREE;
    cube.updateMatrix();
    cubes.setMatrixAt(index, cube.matrix);
  }
  cubes.instanceMatrix.needsUpdate = true;
  renderer.render(scene, camera);
});
