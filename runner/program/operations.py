"""All that a program can compute. Each player has a kernel for every row, and tests/conformance has its vectors.

Arithmetic is IEEE's, on doubles. Unless a row says otherwise, each argument has the result's copies, or one.
"""

# An argument of width 1 stands for every component.
COMPONENTWISE = {
    "add": "a + b",
    "subtract": "a - b",
    "multiply": "a * b",
    "divide": "a / b",
    "mod": "the remainder that has the sign of b",
    "pow": "a to the power b",
    "min": "the lesser; not a number if either is none",
    "max": "the greater, likewise",
    "less": "1 if a < b, else 0",
    "less_equal": "1 if a <= b, else 0",
    "equal": "1 if a == b, else 0",
    "abs": "the size",
    "sign": "-1, 0 or 1",
    "floor": "the whole number at or below",
    "sqrt": "the square root",
    "exp": "e to the power",
    "log": "the natural logarithm",
    "sin": "of radians",
    "cos": "of radians",
    "tan": "of radians",
    "asin": "in radians",
    "acos": "in radians",
    "atan": "the angle of (x, y), from y and x, in radians",
    "random": "the top 53 bits of SplitMix64 of the number's bits, in 0..1; -0 counts as 0",
}
OPERATIONS = {
    **COMPONENTWISE,
    # Within a row.
    "join": "the arguments side by side",
    "take": "the call's `columns`",
    "choose": "the argument after the first that the first counts to: from 0, floored and clamped",
    "dot": "the sum of the products",
    "append": "a growing row, with the last argument as item n, where the second says n; a negative n changes nothing",
    "length": "how many numbers a growing row has",
    # Matrices: right-handed, for column vectors.
    "product": "a square matrix times a matrix or a vector",
    "inverse": "not finite where there is none",
    "loose_inverse": "the same, but where there is none, that of the mat4 plus a millionth of the identity",
    "translate": "a mat4, from a vec3",
    "scale": "a mat4, from a vec3",
    "rotate": "a mat4, from degrees and an axis; counter-clockwise, seen from the axis's tip",
    "bounds": "low x and y, then high x and y, of a mat4 times each vec4 in one long row",
    # Poses. A row holds many groups of four, and the tables after the first argument have one row.
    "keyframes": "each curve at a time, held outside its keys; from the `tables_of` in posing.py",
    "slerp": "a share of the way from each quaternion of a to that of b, by the shorter arc; one unit long",
    "skeleton": "the mat4 of each link after the nodes', from the nodes' translations and scales, their quaternions, "
    "and the links; a link is its parent, times its own fixed affine matrix, times its node's if it has one",
    # Across copies. Those under one parent copy are consecutive.
    "spread": "each row repeated, to make the result's copies",
    "gather": "the row of the first that the second counts to: from 0, floored and clamped",
    "total": "the sum of each run of rows, to leave the result's copies",
    "least": "their minimum",
    "greatest": "their maximum",
}
