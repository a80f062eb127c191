"""The frame that a figure, a try and a question have in common."""

import re
from html import escape

from runner.app.window.look import theme

INSET = 40  # A card's inside is this many pixels narrower than the text.


def card(role: str, heading: str, body: str) -> str:
    """`role` is that of its colour in the theme."""
    colour = theme.colours[role]
    return (
        '<table width="100%" cellspacing="0" style="margin: 18px 0"><tr>'
        f'<td width="3" bgcolor="{colour}" style="padding: 0"></td><td style="padding: 0 0 0 14px">'
        f'<p style="margin: 0 0 4px; color: {colour}"><b><small>{escape(heading)}</small></b></p>{body}'
        "</td></tr></table>"
    )


def unwrapped(html: str) -> str:
    """Takes the paragraph's tags off a text that has only one."""
    found = re.fullmatch(r"\s*<p>((?:(?!<p[ >]).)*)</p>\s*", html, re.DOTALL)
    return found[1] if found else html
