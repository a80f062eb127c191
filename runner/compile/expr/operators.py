"""Operators, swizzles and selection, with GLSL's rules for which types go together."""

from functools import reduce

from runner.compile.expr.build import IDENTITY, ONE, ZERO, call, join, take
from runner.compile.expr.lists import Mismatch, Series
from runner.program.graph import MATRICES, OF_WIDTH, SCALARS, VECTORS, Const, Expr, Type
from runner.source.messages import Message, series

_ARITHMETIC = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "mod", "**": "pow"}
_ORDERINGS = {"<": "less", ">": "less", "<=": "less_equal", ">=": "less_equal"}
_SWIZZLE_SETS = ("xyzw", "rgba", "stpq")


def listed(*args: Expr) -> Message:
    return series(arg.type.noun for arg in args)


def shared_type(name: str, *args: Expr) -> Type:
    """The type of a result from vectors of one size and from numbers, which stand for every component."""
    vectors = {arg.type for arg in args if arg.type not in SCALARS}
    if len(vectors) > 1 or not vectors <= VECTORS.keys():
        hint = Message("it takes numbers, and vectors of one size; take part of a vector with .xy or .xyz")
        raise Mismatch(Message('"{name}" does not take ({types})', name=name, types=listed(*args)), hint)
    return vectors.pop() if vectors else Type.NUMBER


def arithmetic(symbol: str, left: Expr, right: Expr) -> Expr:
    if left.type not in MATRICES and right.type not in MATRICES:
        return call(_ARITHMETIC[symbol], shared_type(symbol, left, right), left, right)
    matrix, other = (left, right) if left.type in MATRICES else (right, left)
    if symbol == "*" and other.type == matrix.type:
        return product(left, right)
    if symbol == "*" and VECTORS.get(other.type) == MATRICES[matrix.type]:
        return call("product", other.type, matrix if matrix is left else transposed(matrix), other)
    if symbol in ("+", "-", "*", "/") and other.type in (matrix.type, *SCALARS):
        return call(_ARITHMETIC[symbol], matrix.type, left, right)
    hint = Message("a mat4 multiplies a vec4, such as vec4(point, 1); a mat3 multiplies a vec3")
    raise Mismatch(Message('"{symbol}" does not take ({types})', symbol=symbol, types=listed(left, right)), hint)


def product(*factors: Expr) -> Expr:
    needed = [factor for factor in factors if factor is not IDENTITY] or [IDENTITY]
    return reduce(lambda left, right: call("product", left.type, left, right), needed)


def transposed(matrix: Expr) -> Expr:
    side = MATRICES[matrix.type]
    return take(matrix, *(row * side + column for column in range(side) for row in range(side)))


def compare(symbol: str, left: Expr, right: Expr) -> Expr:
    are_numbers = left.type in SCALARS and right.type in SCALARS
    if are_numbers and symbol in _ORDERINGS:
        return call(_ORDERINGS[symbol], Type.BOOL, *((left, right) if symbol[0] == "<" else (right, left)))
    if symbol in _ORDERINGS or not (are_numbers or (left.type == right.type and left.width)):
        message = Message('"{symbol}" does not take ({types})', symbol=symbol, types=listed(left, right))
        raise Mismatch(message, Message("compare numbers, such as v.x or length(v)"))
    same = call("equal", Type.BOOL if left.width == 1 else left.type, left, right)
    if left.width > 1:
        differences = call("subtract", left.type, same, ONE)
        same = call("equal", Type.BOOL, call("dot", Type.NUMBER, differences, differences), ZERO)
    return same if symbol == "==" else negation(same)


def _condition(value: Expr) -> Expr:
    if value.type not in SCALARS:
        message = Message("expected a condition, not a {type}", type=value.type.noun)
        raise Mismatch(message, Message("compare something, as in v.x > 0"))
    return value


def negation(value: Expr) -> Expr:
    return call("equal", Type.BOOL, _condition(value), ZERO)


def truth(value: Expr) -> Expr:
    return value if value.type == Type.BOOL else negation(negation(value))


def both(left: Expr, right: Expr) -> Expr:
    return call("min", Type.BOOL, truth(left), truth(right))


def either(left: Expr, right: Expr) -> Expr:
    return call("max", Type.BOOL, truth(left), truth(right))


def choose(index: Expr, *options: Expr) -> Expr:
    """The option at this index, which is floored and clamped."""
    types = {option.type for option in options}
    _as_index(index)
    if len(types) > 1 and not types <= set(SCALARS):
        hint = Message("give each the same type; vec4(red, 1) makes a vec4 of a colour")
        raise Mismatch(Message("the alternatives differ in type ({types})", types=listed(*options)), hint)
    if types & {Type.LIST, Type.MAPPING}:
        raise Mismatch(Message("cannot choose between lists or mappings"), Message("choose for each of their items"))
    return call("choose", types.pop() if len(types) == 1 else Type.NUMBER, index, *options, width=options[0].width)


def conditional(test: Expr, then: Expr, otherwise: Expr) -> Expr:
    return choose(negation(test), then, otherwise)


def swizzle(vector: Expr, letters: str) -> Expr:
    if vector.type not in VECTORS:
        message = Message('a {type} has no ".{letters}"', type=vector.type.noun, letters=letters)
        raise Mismatch(message, Message("only vectors have components, such as .x or .rgb"))
    allowed = [names[: VECTORS[vector.type]] for names in _SWIZZLE_SETS]
    names = next((names for names in allowed if set(letters) <= set(names)), None)
    if names is None or len(letters) > 4:
        message = Message('a {type} has no ".{letters}"', type=vector.type.noun, letters=letters)
        hint = Message("use up to four of {axes}, or of {channels}", axes=allowed[0], channels=allowed[1])
        raise Mismatch(message, hint)
    return take(vector, *map(names.index, letters))


def subscript(value: Expr, index: Expr) -> Expr:
    """A vector's component, a matrix's column or a list's item."""
    if isinstance(value, Series):
        return value.item(_as_index(index))
    if value.type == Type.LIST:
        items = [as_value(item) for item in value.args]
    elif value.type in VECTORS or value.type in MATRICES:
        each = MATRICES.get(value.type, 1)
        items = [take(value, *range(start, start + each)) for start in range(0, value.width, each)]
    else:
        raise Mismatch(Message("a {type} cannot be indexed", type=value.type.noun))
    if not items or (isinstance(index, Const) and not ((index.value >= 0) & (index.value < len(items))).all()):
        raise Mismatch(Message("this index is outside 0..{last}", last=len(items) - 1))
    chosen = choose(index, *items)
    fixed = items[int(index.value[0, 0])] if isinstance(index, Const) and index.copies == 1 else chosen
    return fixed if fixed.type == chosen.type else chosen


def copy_of(member: Expr, index: Expr) -> Expr:
    """Makes `name[i].x` of `name.x`. The index is clamped, so `name[index - 1].x` works for every copy."""
    return member.item(_as_index(index)) if isinstance(member, Series) else member


def _as_index(index: Expr) -> Expr:
    if index.type not in SCALARS:
        raise Mismatch(Message("an index is a number, not a {type}", type=index.type.noun))
    return index


def as_value(value: Expr) -> Expr:
    """A written list of numbers as the vector or matrix that has as many; anything else as it is."""
    if value.type != Type.LIST or isinstance(value, Series) or any(item.type not in SCALARS for item in value.args):
        return value
    return join(*value.args) if len(value.args) > 1 and len(value.args) in OF_WIDTH else value
