"""A line of help for each built-in name. Keys need none here, since the models describe them."""

from runner.source.messages import Message

# Formulas and GLSL both have these. Each is listed as it is called.
COMMON = {
    "vec2(x, y)": Message("Makes a vector of two numbers."),
    "vec3(x, y, z)": Message("Makes a vector of three numbers, such as a position or a colour."),
    "vec4(x, y, z, w)": Message("Makes a vector of four numbers, such as a colour with its alpha."),
    "mat3(column, column, column)": Message("Makes a 3×3 matrix, column by column."),
    "mat4(column, column, column, column)": Message("Makes a 4×4 matrix, column by column."),
    "float(x)": Message("Turns a value into a number that can have a fraction."),
    "int(x)": Message("Drops the fraction, towards zero."),
    "sin(radians)": Message("The sine of an angle in radians."),
    "cos(radians)": Message("The cosine of an angle in radians."),
    "tan(radians)": Message("The tangent of an angle in radians."),
    "asin(x)": Message("The angle whose sine is x, in radians."),
    "acos(x)": Message("The angle whose cosine is x, in radians."),
    "atan(y, x)": Message("The angle from the x axis to the point (x, y), in radians."),
    "radians(degrees)": Message("Turns degrees into radians."),
    "degrees(radians)": Message("Turns radians into degrees."),
    "sqrt(x)": Message("The square root."),
    "pow(x, y)": Message("x to the power y. Keep x from being negative."),
    "exp(x)": Message("e to the power x."),
    "log(x)": Message("The natural logarithm."),
    "abs(x)": Message("The value without its sign."),
    "sign(x)": Message("-1, 0 or 1, by the sign of x."),
    "floor(x)": Message("Rounds down to a whole number."),
    "ceil(x)": Message("Rounds up to a whole number."),
    "round(x)": Message("Rounds to the nearest whole number."),
    "fract(x)": Message("x - floor(x), which climbs from 0 to 1 again and again."),
    "mod(x, y)": Message("The remainder of x / y, with the sign of y."),
    "min(x, y)": Message("The least of the values."),
    "max(x, y)": Message("The greatest of the values."),
    "clamp(x, low, high)": Message("Keeps x between low and high."),
    "mix(a, b, t)": Message("Blends in a straight line: a where t is 0, and b where t is 1."),
    "step(edge, x)": Message("0 where x is below the edge, and otherwise 1."),
    "smoothstep(low, high, x)": Message("Rises smoothly from 0 to 1 as x goes from low to high."),
    "length(v)": Message("How long a vector is."),
    "distance(a, b)": Message("How far apart two points are."),
    "dot(a, b)": Message("The dot product. For unit vectors it is the cosine of the angle between them."),
    "cross(a, b)": Message("The cross product, at right angles to both vectors by the right-hand rule."),
    "normalize(v)": Message("The vector of length 1 that points the same way."),
    "inverse(matrix)": Message("The matrix that undoes this one."),
    "transpose(matrix)": Message("Swaps a matrix's rows and columns."),
    "any(list)": Message("Whether at least one is true."),
    "all(list)": Message("Whether every one is true."),
}
# How these are called is in runner/compile/expr/functions.py.
LESSON_FUNCTIONS = {
    "random": Message("A number from 0 to 1 that looks random, and follows from the seed."),
    "translate": Message("The matrix that moves by this much."),
    "scale": Message("The matrix that stretches about the origin."),
    "rotate": Message("The matrix that turns about an axis, counter-clockwise seen from its tip."),
    "perspective": Message(
        "The projection in which far things look smaller. The field of view is vertical, in degrees."
    ),
    "ortho": Message("The projection that fits a box to clip space."),
    "look_at": Message("The view matrix of an eye that looks at a target."),
    "choose": Message("The value at place i among the rest, counted from 0."),
    "sum": Message("Adds up a list."),
    "held": Message("Whether a key is down."),
}
LESSON_NAMES = {
    "time": Message("The seconds for which the lesson has run."),
    "frame": Message("How many ticks there have been."),
    "resolution": Message("The canvas's width and height, in logical pixels."),
    "mouse": Message("Where the pointer is on the canvas."),
    "mouse_last": Message("Where the pointer was before its latest move."),
    "mouse_down": Message("Whether the pointer is pressed."),
    "pi": Message("Half a turn in radians: 3.14159…"),
    "index": Message("The number of this copy or vertex, from 0."),
    "uv": Message("In a texture's `color`: where the texel is, from 0 to 1."),
    "texel": Message("In a texture's `color`: the texel's column and row."),
    "model": Message("The matrix from the object's space to the world."),
    "view": Message("In `uniforms`: the matrix from the world to the camera's space."),
    "projection": Message("In `uniforms`: the matrix from the camera's space to clip space."),
    "mvp": Message("In `uniforms`: projection * view * model."),
    "eye": Message("In `uniforms`: where the camera is in the world."),
    "normal_matrix": Message("In `uniforms`: the inverse transpose of the model matrix, for normals."),
    "viewport": Message("In `uniforms`: the size of the pass's viewport, in device pixels."),
    "pixel_ratio": Message("In `uniforms`: how many device pixels make a logical one."),
    "color_map": Message("In `uniforms`: the colour texture of the model's material."),
    "dt": Message("In `update`: the seconds that this step covers."),
    "hit": Message("Under `on`: what the pointer is over."),
    "wheel": Message("In a `wheel` handler: how many notches it has turned."),
    "pixel": Message("In a pick's `read`: the colour under the pointer."),
}
GLSL = {
    "mat2(column, column)": Message("Makes a 2×2 matrix, column by column."),
    "exp2(x)": Message("2 to the power x."),
    "log2(x)": Message("The logarithm to base 2."),
    "inversesqrt(x)": Message("1 / sqrt(x)."),
    "reflect(incident, normal)": Message("The direction of a ray after it bounces. The normal must have length 1."),
    "refract(incident, normal, eta)": Message(
        "The direction of a ray after it bends. Both vectors must have length 1; eta is the ratio of the indices."
    ),
    "faceforward(n, incident, reference)": Message("n if the reference faces against the ray, and otherwise -n."),
    "matrixCompMult(a, b)": Message("Multiplies two matrices cell by cell."),
    "determinant(matrix)": Message("The factor by which a matrix scales volume. It needs `#version 300 es`."),
    "equal(a, b)": Message("a == b, for each component."),
    "notEqual(a, b)": Message("a != b, for each component."),
    "lessThan(a, b)": Message("a < b, for each component."),
    "lessThanEqual(a, b)": Message("a <= b, for each component."),
    "greaterThan(a, b)": Message("a > b, for each component."),
    "greaterThanEqual(a, b)": Message("a >= b, for each component."),
    "not(bools)": Message("Negates each component."),
    "texture2D(sampler, uv)": Message("A texture's colour at uv. With `#version 300 es`, write `texture`."),
    "textureCube(sampler, direction)": Message(
        "A cube map's colour in a direction. With `#version 300 es`, write `texture`."
    ),
    "texture(sampler, place)": Message("A texture's colour at a place. It needs `#version 300 es`."),
    "textureLod(sampler, place, level)": Message("A texture's colour in one mipmap level. It needs `#version 300 es`."),
    "texelFetch(sampler, texel, level)": Message(
        "One texel, by its column and row, unfiltered. It needs `#version 300 es`."
    ),
    "textureSize(sampler, level)": Message("A texture's size in texels. It needs `#version 300 es`."),
    "dFdx(value)": Message("How much a value changes from this pixel to the next one across."),
    "dFdy(value)": Message("How much a value changes from this pixel to the next one up."),
    "fwidth(value)": Message("abs(dFdx) + abs(dFdy): about how much a value changes in one pixel."),
    "gl_Position": Message("The vertex shader's result: the vertex in clip space, as a vec4."),
    "gl_PointSize": Message("How wide a point is drawn, in pixels. The vertex shader sets it."),
    "gl_VertexID": Message("The number of this vertex. It needs `#version 300 es`."),
    "gl_InstanceID": Message("The number of this instance. It needs `#version 300 es`."),
    "gl_FragCoord": Message("The fragment's place in pixels from the bottom left, with its depth in z."),
    "gl_FragColor": Message(
        "The fragment shader's result: red, green, blue and alpha. With `#version 300 es`, declare an `out`."
    ),
    "gl_FragData": Message("The fragment shader's results, one for each target."),
    "gl_FragDepth": Message("Sets the fragment's depth, from 0 to 1. It needs `#version 300 es`."),
    "gl_FrontFacing": Message("Whether the fragment is on the front of its triangle."),
    "gl_PointCoord": Message("The fragment's place within a point, from 0 to 1."),
    "attribute": Message("Declares an input that each vertex has its own value of."),
    "uniform": Message("Declares an input that is the same throughout a draw."),
    "varying": Message("Declares a value that the vertex shader sets, and that is interpolated for each fragment."),
    "precision": Message("Sets how exact a type's numbers are, as in `precision highp float;`."),
    "discard": Message("Drops this fragment, so that it writes neither colour nor depth."),
    "sampler2D": Message("The type of a uniform that holds a 2D texture."),
    "samplerCube": Message("The type of a uniform that holds a cube map."),
}
GLSL_WITHOUT_HELP = """void bool uint ivec2 ivec3 ivec4 bvec2 bvec3 bvec4 const struct highp mediump lowp
inout flat layout return break continue while else true false
a_position a_normal a_uv a_color a_tangent v_position v_normal v_uv v_color
v_tangent"""
