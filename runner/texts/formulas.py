"""TeX as MathML, which browsers draw, and which ziamath draws for the window."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

_LONGEST = 2000
_KEPT = {
    "display", "mathvariant", "stretchy", "fence", "form", "accent", "width", "columnalign", "linethickness", "lspace",
    "rspace", "displaystyle", "scriptlevel", "minsize", "maxsize", "movablelimits", "columnspacing", "rowspacing",
}  # fmt: skip


def _written(element: Element) -> str:
    """With no link, style or script, whatever the TeX asks for."""
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in element.attrib.items() if name in _KEPT)
    text = escape(unescape(element.text or ""))
    if element.tag == "mi" and text.isascii() and len(text) > 1 and text.startswith("\\"):
        raise ValueError(f"there is no command {text}")
    return f"<{element.tag}{attributes}>{text}{''.join(map(_written, element))}</{element.tag}>"


def as_mathml(tex: str, is_block: bool) -> str:
    """Raises ValueError, with the cause."""
    if len(tex) > _LONGEST:
        raise ValueError(f"the limit is {_LONGEST:,} characters")
    if len({len(re.findall(rf"(?<!\\)\{brace}", tex)) for brace in "{}"}) > 1:
        raise ValueError("its braces are not in pairs")
    try:
        return _written(convert_to_element(tex.strip(), display="block" if is_block else "inline"))
    except ValueError:
        raise
    except Exception as error:  # The library has a kind for each mistake, and no base for them.
        raise ValueError(type(error).__name__.removesuffix("Error")) from None
