"""A lesson with some of its text replaced: an exercise's known mistake, a figure or a try."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from runner.compile.plan import Plan
from runner.source.codes import ErrorCode
from runner.source.diagnostic import fault
from runner.source.files import Folder
from runner.source.messages import Message
from runner.source.settings import Settings
from runner.spec.articles import Change


class Edit(NamedTuple):
    file: Path
    before: str  # Both texts are the whole file.
    after: str

    @property
    def diff(self) -> list[tuple[str, str]]:
        """The lines that go, each after "-", and those that come, each after "+", without their common margin."""
        old, new = self.before.split("\n"), self.after.split("\n")
        rows: list[tuple[str, str]] = []
        for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            if kind != "equal":
                rows += [("-", line) for line in old[old_start:old_end]]
                rows += [("+", line) for line in new[new_start:new_end]]
        lines = dedent("\n".join(line for _, line in rows)).split("\n")
        return [(sign, line) for (sign, _), line in zip(rows, lines, strict=False)]


def edits_for(plan: Plan, changes: Iterable[Change], settings: Settings, is_everywhere: bool = False) -> list[Edit]:
    """Each change is made to what the last one left. Unless `is_everywhere`, its old text must occur just once."""
    folder = Folder(plan.path.parent).under(settings)
    files = [plan.path, *(file for shader in plan.shaders if not shader.is_default for file in shader.files)]
    before = {file: folder.read(file).text for file in dict.fromkeys(files)}
    after = before
    for old, new in changes:
        count = sum(text.count(old.text) for text in after.values()) if old.text else 0
        if not count:
            message = Message('"{name}" and its shaders have no such text', name=plan.path.name)
            code: ErrorCode = "exercise" if is_everywhere else "article"
            raise fault(code, old.place, message, Message("copy it from there, exactly"))
        if count > 1 and not is_everywhere:
            message = Message(
                'this text occurs {count} times in "{name}" and its shaders', count=count, name=plan.path.name
            )
            raise fault("article", old.place, message, Message("give more of its line, so that it occurs just once"))
        after = {file: text.replace(old.text, new.text) for file, text in after.items()}
    return [Edit(file, before[file], text) for file, text in after.items() if text != before[file]]


def with_edits(settings: Settings, edits: Iterable[Edit]) -> Settings:
    return settings._replace(drafts={**settings.drafts, **{each.file: each.after for each in edits}})
