"""Parses text into a typed expression."""

import ast
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial, reduce

from runner.compile.expr import operators
from runner.compile.expr.build import FALSE, TRUE, constant
from runner.compile.expr.functions import FUNCTIONS, Expansion, Function
from runner.compile.expr.lists import Mismatch, for_each_item
from runner.compile.expr.operators import as_value, listed
from runner.compile.expr.syntax import Misread, syntax_tree, too_deep, unsupported
from runner.program.graph import Expr
from runner.program.inputs import HELD
from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.hints import choices, did_you_mean
from runner.source.keys import NAMED_KEYS
from runner.source.messages import Message
from runner.source.nodes import Scalar

PI = constant(math.pi)
_SYMBOLS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "**",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip


class Names:
    """What an expression can see. The methods raise Mismatch for a name that is not there."""

    def value(self, name: str) -> Expr:
        raise NotImplementedError

    @property
    def functions(self) -> Mapping[str, Callable[..., Expr]]:
        """The lesson's own functions, which come before the built-in ones."""
        return {}

    def is_object(self, name: str) -> bool:
        return False

    def member(self, owner: str, name: str) -> Expr:
        """The value of `owner.name`, where the owner is an object."""
        raise NotImplementedError


class Formulas(Names):
    """The language, for the compiler's own use: `Formulas(a=x)("a * 2")`."""

    def __init__(self, **names: Expr) -> None:
        self._names = {"pi": PI, **names}

    def value(self, name: str) -> Expr:
        return self._names[name]

    def define(self, lines: str) -> "Formulas":
        """Adds a name for each line, which is written `name = expression`."""
        for name, _, text in (line.partition(" = ") for line in lines.splitlines() if line.strip()):
            self._names[name.strip()] = self(text)
        return self

    def __call__(self, text: str) -> Expr:
        return Parser(text.strip(), self).build(syntax_tree(text.strip()))


def formula(text: str, /, **names: Expr) -> Expr:
    """Compiles a text of our own, which has lines of `name = expression`, if any, and then the result."""
    definitions, _, result = text.strip().rpartition("\n")
    return Formulas(**names).define(definitions)(result)


@contextmanager
def located(scalar: Scalar, start: int = 0, end: int | None = None) -> Iterator[str]:
    """Gives `scalar.text[start:end]`, and puts faults in it at their places in the file."""
    text = scalar.text[start:end]
    try:
        try:
            yield text.strip()
        except (RecursionError, MemoryError):
            raise too_deep() from None
        except Mismatch as mismatch:
            raise Misread(0, len(text.strip()), mismatch.message, mismatch.hint, mismatch.code) from None
    except Misread as error:
        place = scalar.place_at(start + len(text) - len(text.lstrip()) + error.offset, error.length)
        raise fault(error.code, place, error.message, error.hint) from None


def parse(scalar: Scalar, names: Names, start: int = 0, end: int | None = None) -> Expr:
    with located(scalar, start, end) as text:
        return Parser(text, names).build(syntax_tree(text))


class Parser:
    def __init__(self, text: str, names: Names) -> None:
        self._text, self._names = text, names

    def at(self, node: ast.expr, mismatch: Mismatch) -> Misread:
        encoded = self._text.encode()  # The tree's columns count bytes.
        start, end = (len(encoded[:at].decode()) for at in (node.col_offset, node.end_col_offset))
        return Misread(start, end - start, mismatch.message, mismatch.hint, mismatch.code)

    def build(self, node: ast.expr, depth: int = 0) -> Expr:
        if depth > limits.NESTING:
            raise too_deep()
        try:
            return self._translate(node, depth + 1)
        except Mismatch as mismatch:
            raise self.at(node, mismatch) from None

    def _translate(self, node: ast.expr, depth: int) -> Expr:
        def value(child: ast.expr) -> Expr:
            return as_value(self.build(child, depth))

        names = self._names
        match node:
            case ast.Constant(value=True) | ast.Name(id="true"):
                return TRUE
            case ast.Constant(value=False) | ast.Name(id="false"):
                return FALSE
            case ast.Constant(value=int(number) | float(number)):
                return constant(number if number < 2**1023 else math.inf)
            case ast.Name(id=name):
                return names.value(name)
            case ast.BinOp():
                return self._chain(node, depth)
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in names.functions:
                return names.functions[name](*(self.build(arg, depth) for arg in args))
            case ast.Call(func=ast.Name(id="held"), args=[key], keywords=[]):
                return _held(ast.unparse(key))
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in FUNCTIONS:
                return _called(FUNCTIONS[name], [self.build(arg, depth) for arg in args])
            case ast.Call(func=function):
                raise self.at(function, unknown_function(function, names.functions))
            case ast.Attribute(value=ast.Name(id=owner), attr=name) if names.is_object(owner):
                return names.member(owner, name)
            case ast.Attribute(value=ast.Subscript(value=ast.Name(id=owner), slice=index)) if names.is_object(owner):
                return operators.copy_of(names.member(owner, node.attr), value(index))
            case ast.Attribute(value=vector, attr=letters):
                return for_each_item(partial(operators.swizzle, letters=letters), value(vector))
            case ast.Subscript(value=whole, slice=index):
                return operators.subscript(self.build(whole, depth), value(index))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return for_each_item(operators.negation, value(operand))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                factor = constant(-1 if isinstance(sign, ast.USub) else 1)
                return _operator(operators.arithmetic, ast.Mult(), factor, value(operand))
            case ast.BoolOp(op=operator, values=operands):
                connective = operators.both if isinstance(operator, ast.And) else operators.either
                return reduce(partial(for_each_item, connective), map(value, operands))
            case ast.Compare(left=first, ops=comparisons, comparators=rest):
                sides = list(map(value, [first, *rest]))
                tests = map(partial(_operator, operators.compare), comparisons, sides, sides[1:])
                return reduce(partial(for_each_item, operators.both), tests)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                return for_each_item(operators.conditional, value(test), value(then), value(otherwise))
        raise unsupported(node)

    def _chain(self, node: ast.expr, depth: int) -> Expr:
        """`a + b + c + ...` leans left in the tree, but is no nesting to its author."""
        links = []
        while isinstance(node, ast.BinOp):
            links.append(node)
            node = node.left
        result = as_value(self.build(node, depth))
        for link in reversed(links):
            result = _operator(operators.arithmetic, link.op, result, as_value(self.build(link.right, depth)))
        return result


def _operator(build: Callable[[str, Expr, Expr], Expr], operator: ast.AST, left: Expr, right: Expr) -> Expr:
    if type(operator) not in _SYMBOLS:
        raise unsupported(operator)
    return for_each_item(partial(build, _SYMBOLS[type(operator)]), left, right)


def _called(function: Function, given: list[Expr]) -> Expr:
    def build(*args: Expr) -> Expr:
        result = function.build(*args) if len(args) in function.counts else None
        if result is None:
            message = Message('"{name}" does not take ({types})', name=function.name, types=listed(*args))
            raise Mismatch(message, Message("write {usage}", usage=function.usage))
        return formula(result.text, **result.names) if isinstance(result, Expansion) else result

    if function.reduce and len(given) == 1:
        return function.reduce(given[0])
    return for_each_item(build, *map(as_value, given))


def _held(key: str) -> Expr:
    if key.capitalize() not in HELD:
        message = Message("unknown key {key}", key=key)
        raise Mismatch(
            message,
            choices(key.removeprefix("Arrow"), [*NAMED_KEYS, Message("a letter"), Message("a digit")]),
            code="unknown-name",
        )
    return HELD[key.capitalize()]


def unknown_function(function: ast.expr, own: Iterable[str]) -> Mismatch:
    spelling = ast.unparse(function)[:60]
    if spelling in own:
        return Mismatch(Message("arguments have no names"), Message("give them in order"), code="expression")
    if spelling in FUNCTIONS:
        message = Message("arguments have no names")
        return Mismatch(message, Message("write {usage}", usage=FUNCTIONS[spelling].usage), code="expression")
    known = [*own, *FUNCTIONS]
    hint = did_you_mean(
        spelling.rpartition(".")[2], known, Message("the functions are: {names}", names=", ".join(known))
    )
    return Mismatch(Message('unknown function "{name}"', name=spelling), hint, code="unknown-name")
