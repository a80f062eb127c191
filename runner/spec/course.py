"""`course.yaml`: a folder's chapters, and their order."""

from typing import Annotated

from runner.source.nodes import Scalar
from runner.spec.base import REQUIRED, Section, key
from runner.spec.translations import Translations
from runner.spec.values import WORD_VALUE, Holds, Text, list_of


class Chapter(Section):
    """A chapter has these keys."""

    title: Text = key(REQUIRED, "The chapter's title, in plain text.")
    lessons: Annotated[tuple[Scalar, ...], list_of(WORD_VALUE)] = key(
        REQUIRED, "Its lessons' files in order, named from the course's folder. `.yaml` may be left out."
    )


class Course(Section):
    """A folder of lessons, in chapters. Those that no chapter lists come last."""

    title: Text | None = key(None, "The course's title, in plain text. By default it is the folder's name.")
    translations: Annotated[Translations | None, Holds(lambda: Translations)] = key(
        None, "For each language, the course's `title`, and its chapters' titles under `words`."
    )
    chapters: Annotated[tuple[Chapter, ...], Holds(lambda: Chapter, "list")] = key(REQUIRED, "The chapters, in order.")
