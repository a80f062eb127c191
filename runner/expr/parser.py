"""Text to a typed expression. Python's parser supplies the syntax tree; none of it is ever run."""

import ast
import re
import warnings
from functools import lru_cache, reduce
from itertools import accumulate
from typing import Protocol

from runner import limits
from runner.expr import operators
from runner.expr.functions import FUNCTIONS
from runner.expr.graph import FALSE, TRUE, Expr, constant
from runner.expr.operators import Mismatch, as_value
from runner.source.diagnostic import LessonError, fault
from runner.source.hints import did_you_mean, look_alike
from runner.source.nodes import Scalar

_SYMBOLS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "**",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip
_HABITS = [
    (r"\?", 'write "a if condition else b"'),
    (r"&&", 'write "and"'),
    (r"\|\|", 'write "or"'),
    (r"===|!==", 'write "==" or "!="'),
    (r"!(?!=)", 'write "not"'),
    (r"(?<![=<>!])=(?!=)", 'to compare, write "=="'),
    (r"(?<=[\d.])f\b", 'drop the "f"'),
    (r";", 'drop the ";"'),
    (r"(?<=[\d.])\s+(?=[\d.])", "a comma or an operator is missing here"),
    (r"(?<=\d)(deg|px|°)", "drop the unit: angles are degrees, and lengths are plain numbers"),
]
_INSTEAD: dict[type, str] = {
    ast.BitXor: 'for a power, write "**"',
    ast.FloorDiv: 'write floor(a / b); a comment starts with "#"',
    ast.MatMult: 'matrices multiply with "*"',
    ast.BitAnd: 'write "and"',
    ast.BitOr: 'write "or"',
    ast.List: "write a vector as vec3(x, y, z)",
    ast.Tuple: "write a vector as vec3(x, y, z), or as a YAML list",
    ast.Constant: "names, colours and textures take no quotes inside an expression",
}


class Names(Protocol):
    """What an expression can see. Both methods raise Mismatch for a name that is not there."""

    def value(self, name: str) -> Expr: ...

    def member(self, owner: str, name: str) -> Expr | None:
        """`owner.name`, or None if the owner is not an object."""


def parse(scalar: Scalar, names: Names, start: int = 0, end: int | None = None) -> Expr:
    """Compile `scalar.text[start:end]`."""
    text = scalar.text[start:end]
    return _Parser(scalar, names, start + len(text) - len(text.lstrip()), text.strip()).parse()


@lru_cache(maxsize=1024)
def _syntax_tree(text: str) -> ast.expr:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(re.sub(r"[\n\r]", " ", text), mode="eval").body


class _Parser:
    def __init__(self, scalar: Scalar, names: Names, start: int, text: str) -> None:
        self._scalar, self._names, self._start, self._text = scalar, names, start, text

    def parse(self) -> Expr:
        if "#" in self._text:
            hint = 'a hex colour stands alone, as in "#ff8800" or "#f80"; name it under derived to reuse it'
            raise self._fault(self._text.index("#"), 1, '"#" cannot be part of an expression', hint)
        if max(accumulate((each in "([") - (each in ")]") for each in self._text), default=0) > limits.NESTING:
            raise self._too_deep()
        try:
            return self._build(_syntax_tree(self._text), 0)
        except (SyntaxError, ValueError) as error:
            raise self._explain(error) from None
        except (RecursionError, MemoryError):
            raise self._too_deep() from None

    def _fault(self, offset: int, length: int, message: str, hint: str = "") -> LessonError:
        return fault(self._scalar.place_at(self._start + offset, max(length, 1)), message, hint)

    def _too_deep(self) -> LessonError:
        message = f"this expression is nested too deep: the limit is {limits.NESTING} levels"
        return self._fault(0, 1, message, "name its parts under derived")

    def _explain(self, error: Exception) -> LessonError:
        problem = getattr(error, "msg", str(error))
        if "too many nested" in problem:
            return self._too_deep()
        if not self._text:
            return self._fault(0, 1, "this expression is empty")
        for offset, character in enumerate(self._text):
            if hint := look_alike(character):
                return self._fault(offset, 1, "this character cannot be part of an expression", hint)
        for pattern, hint in _HABITS:
            if found := re.search(pattern, self._text):
                return self._fault(found.start(), len(found[0]), f'an expression cannot have "{found[0]}" here', hint)
        offset = min(getattr(error, "offset", 0) or len(self._text), len(self._text)) - 1
        hint = "expressions look like: sin(time) * 2, or: red if picked else blue"
        return self._fault(offset, 1, f"cannot read this expression: {problem}", hint)

    def _at(self, node: ast.expr, mismatch: Mismatch) -> LessonError:
        encoded = self._text.encode()  # The tree's columns count bytes.
        start, end = (len(encoded[:at].decode()) for at in (node.col_offset, node.end_col_offset))
        return self._fault(start, end - start, mismatch.message, mismatch.hint)

    def _build(self, node: ast.expr, depth: int) -> Expr:
        if depth > limits.NESTING:
            raise self._too_deep()
        try:
            return self._translate(node, depth + 1)
        except Mismatch as mismatch:
            raise self._at(node, mismatch) from None

    def _translate(self, node: ast.expr, depth: int) -> Expr:
        def value(child: ast.expr) -> Expr:
            return as_value(self._build(child, depth))

        match node:
            case ast.Constant(value=True) | ast.Name(id="true"):
                return TRUE
            case ast.Constant(value=False) | ast.Name(id="false"):
                return FALSE
            case ast.Constant(value=int(number) | float(number)):
                return constant(number if number < 2**1023 else float("inf"))
            case ast.Name(id=name):
                return self._names.value(name)
            case ast.Attribute(value=owner, attr=name):
                member = self._names.member(owner.id, name) if isinstance(owner, ast.Name) else None
                return member or operators.swizzle(value(owner), name)
            case ast.Subscript(value=whole, slice=index):
                return operators.subscript(self._build(whole, depth), value(index))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return operators.negation(value(operand))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return operators.arithmetic("*", constant(-1 if isinstance(sign, ast.USub) else 1), value(operand))
            case ast.BinOp():
                return self._chain(node, depth)
            case ast.BoolOp(op=operator, values=operands):
                return reduce(
                    operators.both if isinstance(operator, ast.And) else operators.either, map(value, operands)
                )
            case ast.Compare(left=first, ops=comparisons, comparators=rest):
                sides = list(map(value, [first, *rest]))
                return reduce(operators.both, map(operators.compare, map(_symbol, comparisons), sides, sides[1:]))
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                return operators.choose(operators.negation(value(test)), value(then), value(otherwise))
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in FUNCTIONS:
                return FUNCTIONS[name](*map(value, args))
            case ast.Call(func=function):
                raise self._at(function, _unknown_function(function))
        raise _unsupported(node)

    def _chain(self, node: ast.expr, depth: int) -> Expr:
        """`a + b + c + ...` leans left in the tree, but is no nesting to its author."""
        links = []
        while isinstance(node, ast.BinOp):
            links.append(node)
            node = node.left
        result = as_value(self._build(node, depth))
        for link in reversed(links):
            result = operators.arithmetic(_symbol(link.op), result, as_value(self._build(link.right, depth)))
        return result


def _symbol(operator: ast.AST) -> str:
    if type(operator) not in _SYMBOLS:
        raise _unsupported(operator)
    return _SYMBOLS[type(operator)]


def _unsupported(node: ast.AST) -> Mismatch:
    hint = "they have numbers, names, calls, + - * / % **, comparisons, and, or, not, and a if c else b"
    return Mismatch("expressions do not have this", _INSTEAD.get(type(node), hint))


def _unknown_function(function: ast.expr) -> Mismatch:
    spelling = ast.unparse(function)[:60]
    if spelling in FUNCTIONS:
        return Mismatch("arguments have no names", f"write {FUNCTIONS[spelling].usage}")
    hint = did_you_mean(spelling.rpartition(".")[2], FUNCTIONS, f"the functions are: {', '.join(FUNCTIONS)}")
    return Mismatch(f'unknown function "{spelling}"', hint)
