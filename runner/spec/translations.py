"""The `translations` key, of a lesson or a course."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node
from runner.spec.base import Section, key
from runner.spec.values import TEXT_VALUE, Holds, Table, Text, Word, list_of, scalar


class Translation(Section):
    """A lesson's texts in one language. What is left out is shown as the lesson has it."""

    title: Text | None = key(None, "The translated title, in plain text.")
    description: Text | None = key(None, "The translated description, in Markdown.")
    article: Word | None = key(None, "The Markdown file of the translated article.")
    task: Text | None = key(None, "The exercise's task, translated.")
    hints: Annotated[tuple[str, ...], list_of(TEXT_VALUE)] = key(
        (), "The exercise's hints, translated, in the same order."
    )
    words: Table = key(
        Mapping(),
        "Maps texts to their translations, for labels, options, readouts, messages, `text`, advice and chapters' "
        "titles.",
    )

    def check(self) -> None:
        for value in self.words.values():
            scalar(value)


class Translations(Section):
    """Each language's texts. The lesson's own may be in either."""

    en: Annotated[Translation | None, Holds(lambda: Translation)] = key(None, "The texts in English.")
    zh: Annotated[Translation | None, Holds(lambda: Translation)] = key(None, "The texts in Simplified Chinese.")

    @classmethod
    def expand(cls, node: Node) -> Mapping:
        written = super().expand(node)
        for name in written:
            if name.lower().startswith(("zh-", "zh_", "en-", "en_")):
                message = Message('unknown language "{name}"', name=name)
                raise fault("unknown-key", written.names[name].place, message, choices(name[:2], cls.keys()))
        return written
