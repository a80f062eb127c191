"""What shows in place of an exercise that has an error: its task, hints and target, beside an empty canvas."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from runner.assets.texts.concealing import blocks_in
from runner.compile.load import draft, load
from runner.compile.plan import Plan
from runner.source.diagnostic import LessonError, Report
from runner.source.files import Folder
from runner.source.settings import Settings

_NEEDED = "exercise", "translations"
_WANTED = "title", "description", "article", "canvas"


def stand_in_for(path: Path, settings: Settings) -> Plan | None:
    """It has none of the learner's objects or shaders, so it is safe to run. None for a lesson that is no exercise."""

    def made_of(text: str, keys: list[str]) -> Plan | None:
        blocks = {block[1]: f"{block[0]}\n" for block in blocks_in(text, *keys)}
        with suppress(LessonError):
            # The exercise's steps may use names that are now missing. That is reported, but stops nothing.
            plan = draft(path, settings._replace(drafts={path: "".join(blocks.values())}, values={}), Report())
            return replace(plan, read_at=0) if plan.spec.exercise else None  # It never passes for the file.
        return None

    try:
        text = Folder(path.parent).under(settings).read(path).text
    except LessonError:
        return None
    keys = list(_NEEDED)
    plan = made_of(text, keys)
    for key in _WANTED if plan else ():
        if fuller := made_of(text, [*keys, key]):
            plan, keys = fuller, [*keys, key]
    return plan


def load_or_stand_in(path: Path, settings: Settings) -> Plan:
    """A learner who saved an exercise with an error needs the window to mend it in."""
    try:
        return load(path, settings)
    except LessonError:
        if plan := stand_in_for(path, settings):
            return plan
        raise
