"""What both editors must do. A "‸" stands for the cursor."""

SHADER = "shaders:\n  fragment: |\n    uniform float glow;\n\n    void main() { "
OFFERS = [
    ("canv‸", ["canvas"]),
    ("backg‸", []),
    ("canvas:\n  backg‸", ["background"]),
    ("canvas: {size: [9, 9], backg‸}", ["background"]),
    ("canvas:\n  background: red\n  backg‸", []),
    ("canvas:\n  size: [9, 9]\n\n# a: b\ngeom‸", ["geometry"]),
    ("objects:\n- geometry: cube\n  objects:\n    - geom‸", ["geometry"]),
    ("objects:\n  - geometry: cube\n  - geom‸", ["geometry"]),
    ("geometry: cub‸", ["cube"]),
    ("geometry: cube‸", []),
    ("interaction: [spin, drag-r‸]", ["drag-rotate"]),
    ("interaction: {mode: drag-o‸", ["drag-orbit"]),
    ("interaction: {mode: spin, ax‸}", ["axis"]),
    ("interaction: {mode: hover, ax‸}", []),
    ("textures:\n  wood:\n    wra‸", ["wrap"]),
    ("state:\n  wobble: 1\ncolor: 1-wob‸", ["wobble"]),
    ("uniforms: {u: mix(0, smoo‸", ["smoothstep"]),
    ("color: rebec‸", ["rebeccapurple"]),
    ("title: smoo‸", []),
    ("color: red # smoo‸", []),
    ("description: |\n  geom‸", []),
    (SHADER + "gl_FragCol‸", ["gl_FragColor"]),
    (SHADER + "x = 1.0-glo‸", ["glow"]),
    (SHADER.replace("fragment", "common") + "gl_FragCoo‸", ["gl_FragCoord"]),
    (SHADER + "// gl_FragCol‸", []),
    (SHADER + "}\ngeom‸", ["geometry"]),
]
MEANINGS = [
    ("geom‸etry: cube", "vertices"),
    ("interaction: dr‸ag-rotate", "A drag anywhere on the canvas turns the object"),
    ("color: si‸n(time)", "sine"),
    ("color: ti‸me-frame", "seconds"),
    ("title: si‸n", None),
    (SHADER + "refl‸ect(a, b)", "bounces"),
]
NUMBERS = [
    ("x: 0.2‸5", 5, "x: 0.30"),
    ("x: [1, -‸2]", 3, "x: [1, 1]"),
    ("a = 1‸.;", 10, "a = 2.0;"),
    ("a = 0.‸1;", -1, "a = 0.0;"),
    ("a = b-0.‸1;", -3, "a = b- -0.2;"),
    ("a = b -0.‸1;", 1, "a = b -0.2;"),
    ("vec‸3(a)", 1, "vec3(a)"),
    ('c: "#11‸2233"', 1, 'c: "#112233"'),
]
COLOURS = [
    ('a: "#0F0"', "00ff00", 'a: "#ff3300"'),
    ("a: '#00008080'", "000080", "a: '#ff330080'"),
    ("color: navy", "000080", 'color: "#ff3300"'),
    ("color: [0, 1, 0]", "00ff00", "color: [1.0, 0.2, 0.0]"),
    ("gl_FragColor = vec4(0., .2, 1.0, 0.5);", "0033ff", "gl_FragColor = vec4(1.0, 0.2, 0.0, 0.5);"),
    ("position: [0, 1, 0]", None, None),
    ("title: navy", None, None),
]


def split(marked):
    return marked.replace("‸", ""), marked.index("‸")
