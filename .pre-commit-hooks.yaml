- id: lesson-run
  name: Validate lessons
  entry: lesson-run --validate --strict --changed
  language: python
  files: (?i)\.(ya?ml|vert|frag|glsl|vs|fs|png|jpe?g|webp|gif|bmp|tiff?|tga|hdr|exr|svg|obj|mtl|ply|stl|gltf|glb|bin|csv|npy|json|md)$
  require_serial: true
