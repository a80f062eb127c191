"""`course.yaml`: a folder's chapters, and their order."""

from typing import Annotated

from runner.source.nodes import Scalar
from runner.spec.base import REQUIRED, Section, key
from runner.spec.translations import Translations
from runner.spec.values import WORD_VALUE, Holds, Text, list_of


class Chapter(Section):
    """Lessons that belong together."""

    title: Text = key(REQUIRED, "Plain text.")
    lessons: Annotated[tuple[Scalar, ...], list_of(WORD_VALUE)] = key(
        REQUIRED, "Files, in order, from the course's folder; `.yaml` may be left out."
    )


class Course(Section):
    """Lessons in the folder that no chapter lists come last."""

    title: Text | None = key(None, "Plain text; by default the folder's name.")
    translations: Annotated[Translations | None, Holds(lambda: Translations)] = key(None, "A `title`, and `words`.")
    chapters: Annotated[tuple[Chapter, ...], Holds(lambda: Chapter, "list")] = key(REQUIRED, "In order.")
