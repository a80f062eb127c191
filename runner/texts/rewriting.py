"""A lesson's text, changed: for a handout, and for a page to put a learner's shaders in."""

from collections.abc import Callable
from typing import Any

import yaml

from runner.source.diagnostic import Report
from runner.source.document import parse_document
from runner.source.nodes import Mapping, Node, Scalar
from runner.source.place import Source
from runner.texts.secrets import with_secrets, without_secrets


class _Dumper(yaml.SafeDumper):
    """To a lesson, `1` and `"1"` are one value, so no text needs quotes for looking like a number."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [each for each in resolvers if each[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def _plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return node.text
    return {name: _plain(each) for name, each in node.items()} if isinstance(node, Mapping) else list(map(_plain, node))


def _dumped(document: Any) -> str:
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def for_handout(source: Source, targets: str) -> str:
    """With its target pictures in that folder; and with no solution, hidden part or known mistake."""
    document = _plain(parse_document(source, Report()))
    exercise = document["exercise"]
    secrets = [mistake["advice"] for mistake in exercise.pop("mistakes", [])]
    parts = exercise.pop("parts", [])
    if shown := [part for part in parts if part.get("hidden", "").lower() != "true"]:
        exercise["parts"] = shown
    if shown and all("steps" in part for part in shown):  # They may be there only for a hidden part.
        exercise.pop("steps", None)
    secrets += [part["name"] for part in parts if part not in shown]
    exercise.pop("solution", None)
    exercise.pop("practice", None)
    exercise["targets"] = targets
    for words in (own.get("words", {}) for own in document.get("translations", {}).values()):
        for secret in secrets:
            words.pop(secret, None)
    # The rest stays as its author wrote it, unless it cannot be told apart from these.
    kept, report = without_secrets(source.text)[0], Report()
    text = with_secrets(
        kept, _dumped({name: document[name] for name in ("exercise", "translations") if name in document})
    )
    with report:
        if _plain(parse_document(Source(source.path, text), report)) == document and not report.failed:
            return text
    return _dumped(document)


def course_with(source: Source, chapters: dict[str, list[str]]) -> str:
    """A course.yaml that has those lessons in its chapters, and says nothing of any other chapter."""
    document = _plain(parse_document(source, Report()))
    dropped = {chapter["title"] for chapter in document["chapters"]} - chapters.keys()
    document["chapters"] = [{"title": title, "lessons": lessons} for title, lessons in chapters.items()]
    for words in (own.get("words", {}) for own in document.get("translations", {}).values()):
        for title in dropped:
            words.pop(title, None)
    return _dumped(document)


def with_shaders_marked(source: Source, mark_for: Callable[[str], str | None]) -> str:
    """The lesson alone, with a mark in place of each shader, or shader's name, that has one."""

    def marked(node: Any, is_shaders: bool = False) -> Any:
        if isinstance(node, dict):
            return {
                name: (is_shaders and mark_for(each)) or marked(each, name == "shaders") for name, each in node.items()
            }
        return list(map(marked, node)) if isinstance(node, list) else node

    document = _plain(parse_document(source, Report()))
    return _dumped(
        marked({name: each for name, each in document.items() if name not in ("exercise", "translations", "article")})
    )
