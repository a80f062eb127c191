"""GLSL ES 1.00 lets a shader add its own overloads to a built-in function, and many drivers do not."""

import itertools

from runner.compile.glsl.outline import Outline
from runner.compile.glsl.tokens import Token
from runner.program.shading import RENAMED

# The result and the parameters of each form. T is a float or any vector of them, and N is 2, 3 or 4.
_FORMS = {
    "T T": "radians degrees sin cos tan asin acos atan exp log exp2 log2 sqrt inversesqrt "
    "abs sign floor ceil fract normalize",
    "T T T": "atan pow mod min max step reflect",
    "T T T T": "clamp mix smoothstep faceforward",
    "T T float": "mod min max",
    "T float T": "step",
    "T T float float": "clamp",
    "T T T float": "mix refract",
    "T float float T": "smoothstep",
    "float T": "length",
    "float T T": "distance dot",
    "vec3 vec3 vec3": "cross",
    "bvecN vecN vecN": "lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual",
    "bvecN ivecN ivecN": "lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual",
    "bvecN bvecN bvecN": "equal notEqual",
    "bvecN bvecN": "not",
    "bool bvecN": "any all",
    "matN matN matN": "matrixCompMult",
}
BUILT_IN_FUNCTIONS = {name for names in _FORMS.values() for name in names.split()}


def rename_overloads(tokens: list[Token], outline: Outline) -> list[str]:
    """Renames each overload. Returns more functions of the new name, which pass the usual calls to the built-in."""
    names = outline.functions & BUILT_IN_FUNCTIONS
    constants = (each for each in outline.variables if each.scope == "global" or "const" in each.qualifiers)
    kept = {token for each in constants for token in each.value}  # Only built-in functions can be called there.
    kept.update(token for each in outline.variables for token in each.length or ())
    for token, following in itertools.pairwise(tokens):
        if token.text in names and following.text == "(" and token not in kept:
            token.out = RENAMED + token.text
    return [_passing_on(name, form) for name in sorted(names) for form in _forms_of(name)]


def _forms_of(name: str) -> list[str]:
    forms = [form for form, names in _FORMS.items() if name in names.split()]
    sized = [form.replace("T", "vecN").replace("N", size) for form in forms for size in "234"]
    return list(dict.fromkeys([*(form.replace("T", "float") for form in forms if "T" in form), *sized]))


def _passing_on(name: str, form: str) -> str:
    result, *types = (type if type.startswith("b") else f"highp {type}" for type in form.split())
    parameters = ", ".join(f"{type} p{at}" for at, type in enumerate(types))
    arguments = ", ".join(f"p{at}" for at in range(len(types)))
    return f"{result} {RENAMED}{name}({parameters}) {{ return {name}({arguments}); }}"
