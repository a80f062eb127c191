"""A row of nine copies, each in the middle of its own 40 pixels."""

ROW = """canvas: {{size: [360, 120], antialias: false}}
camera: {{type: orthographic, bounds: [-4.5, 4.5, -1.5, 1.5]}}
objects:
  - {{repeat: 9, position: [index - 4, 0], geometry: {{shape: cube, size: 0.7}}, {}}}
"""
STEPS = [{"wait": 0.3}, {"click": [100, 60]}, {"wait": 0.1}]
TURNED = "transform: 'rotate(30 + 9 * index, 1, 1, 0)'"


def with_geometry(geometry, rest=TURNED):
    return ROW.format(rest).replace("shape: cube, size: 0.7", geometry)


ALIKE = {
    "spinning": ROW.format("interaction: [{mode: spin, axis: [1, 1, 0], speed: 40 * index}, pick-object]"),
    "spinning and evenly scaled": ROW.format(
        "transform: scale(0.5 + index / 12), interaction: {mode: spin, axis: [1, 1, 0], speed: 90}"
    ),
    "spinning and stretched": ROW.format(
        "transform: 'scale(1, 0.4, 1)', interaction: {mode: spin, axis: z, speed: 90}"
    ),
    "scaled after a move": ROW.format("transform: 'translate(0, time, 0) * rotate(90 * time, 0, 0, 1) * scale(0.5)'"),
    "coloured": ROW.format(f"color: [index / 9, time, 1], {TURNED}"),
    "one colour": ROW.format(f"color: [1, time, 0], {TURNED}"),
    "picked as a whole": ROW.format(TURNED) + "interaction: pick-object",
    "a picked face": ROW.format(f"interaction: pick-face, {TURNED}"),
    "mirrored and stretched": ROW.format("transform: 'rotate(40, 1, 1, 0) * scale(-1, 0.3 + index / 9, 0.5)'"),
    "flattened": ROW.format("transform: 'scale(1, 1, 0)'"),
    "some hidden": ROW.format("visible: index % 2 < time * 2"),
    "blended": ROW.format(
        "color: [1, index / 9, 0, 0.5], transform: scale(2), draw: {blend: alpha, depth_test: false}"
    ),
    "under a turning parent": ROW.format(TURNED) + "transform: rotate(50 * time, 1, 0, 0)",
    "in a repeated parent": ROW.format(TURNED).replace(
        "  - {", "  - repeat: 2\n    position: [0, index]\n    objects:\n    - {"
    ),
    "vertex colours": with_geometry("shape: cube, size: 0.7, attributes: {color: position}"),
    "live vertices": with_geometry("attributes: {position: [[0, time], [0.4, 0], [0, -0.5]]}"),
    "points": with_geometry("shape: quad, size: 0.5, primitive: points", "visible: index != 3"),
    "wide lines": with_geometry("shape: cube, size: 0.6, edges: true", f"draw: {{line_width: 4}}, {TURNED}"),
    "textured": ROW.format(f"texture: board, {TURNED}") + "textures: {board: {size: [2, 2], color: 'vec4(uv, 0, 1)'}}",
}
UNLIKE = {
    "own shader": ROW.format("shaders: {fragment: colored.frag}"),
    "own state": ROW.format("draw: {depth_test: index < 4}"),
    "own vertices": with_geometry("attributes: {position: [[0, index / 9], [0.4, 0], [0, -0.5]]}"),
    "children": ROW.format("objects: [{geometry: quad}]"),
    "another pass with its own shader": ROW.format(TURNED)
    + "passes: [{}, {clear: false, shaders: {fragment: colored.frag}}]",
}
