"""Parts a lesson's text from its exercise, for a page or a handout. The window's editor uses `concealing`."""

import re

_BLOCK = re.compile(r"""(?m)^["']?(?:exercise|translations)["']? *:.*\n?(?:(?:[ \t#].*)?\n|[ \t].*\Z)*""")


def without_secrets(lesson: str) -> tuple[str, str]:
    """Gives the text that is shown, and the text that is not. One after the other, they make the same lesson."""
    if not re.search(r"""(?m)^["']?exercise["']? *:""", lesson):
        return lesson, ""
    hidden = "".join(block if block.endswith("\n") else f"{block}\n" for block in _BLOCK.findall(lesson))
    return _BLOCK.sub("", lesson), hidden


def with_secrets(shown: str, hidden: str) -> str:
    return f"{shown}\n{hidden}" if hidden and not shown.endswith("\n") else shown + hidden
