"""How both editors read half-typed text. A page gets these as they are, so they keep to what JavaScript also knows."""

from typing import NamedTuple

_UNIT = r" *(?:0?\.\d+|0\.?|1(?:\.0*)?) *"


class Patterns(NamedTuple):
    # The groups are a comment, a key, the first word of its value, and punctuation. Quoted text is passed over.
    yaml_token: str = r"""((?:^|\s)#.*)|([\w.-]+):(?=\s|$)(?= *([\w-]*))|"[^"]*"|\B'[^']*'|([\[\]{}(),])"""
    line_start: str = r"^ *(?:- +)*"
    opens_text: str = r": +[|>][-+\d]* *(?:#.*)?$"
    # The second group is all that stands under a key that declares variables.
    variables: str = r"^( *)(?:state|derived):(.*(?:\n\1 .*|\n$)*)"
    name: str = r"[A-Za-z_]\w*"
    dashed_name: str = r"[A-Za-z_][\w-]*"
    # It is a plain number if it has the first group and not the second.
    number: str = r"[A-Za-z_#]\w*|(\d+\.?\d*|\.\d+)(e[-+]?\d+|\w*)"
    ends_in_sign: str = r"(?:[-+*/=<>(\[{,:?]|return)\s*-$"
    # Three numbers or a word are taken for a colour only after one of these, in the same line.
    about_colour: str = r"[cC]olou?r|background|tint|albedo|ambient|diffuse|specular|emissive|rgb"
    # The groups are a quoted hexadecimal colour, three numbers, and a word that is a whole value.
    colour: str = (
        r"""["'](#[0-9a-fA-F]{6}(?=(?:[0-9a-fA-F]{2})?["'])|#[0-9a-fA-F]{3}(?=["']))"""
        rf"|(?:\[|vec[34]\()({_UNIT},{_UNIT},{_UNIT})(?=[\])]|,{_UNIT}[\])])"
        r"|: +([a-z]+)(?= *(?:[,}#]|$))"
    )


PATTERNS = Patterns()
