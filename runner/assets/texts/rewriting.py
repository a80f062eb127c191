"""A lesson's text, changed: for a handout, and for a page to put a learner's shaders in."""

import re
from collections.abc import Callable
from typing import Any

import yaml

from runner.assets.texts.secrets import with_secrets, without_secrets
from runner.source.diagnostic import Report
from runner.source.document import parse_document
from runner.source.nodes import Mapping, Node, Scalar
from runner.source.place import Source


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


def _text_for(document: Any, edited: Source) -> str:
    """Gives the edited text, which has the author's comments, unless it says anything but the document."""
    report = Report()
    with report:
        if _plain(parse_document(edited, report)) == document and not report.failed:
            return edited.text
    return _dumped(document)


def for_handout(source: Source, targets: str) -> str:
    """Gives the students' text of an exercise, which finds its target pictures in the folder `targets`."""
    return _as_written(source, _for_students(source, {"targets": targets}))


def for_download(
    source: Source, pictures: list[str], size: tuple[int, int] | None, mark_for: Callable[[str], str | None]
) -> str:
    """Gives the students' text of an exercise that holds its target pictures, has their `size`, and has no article.

    A mark takes the place of each shader, or shader's name, that has one.
    """
    # PyYAML writes a long text very slowly, so the pictures are put in afterwards. Base64 needs no quotes.
    stand_ins = {f"lesson-run-picture-{number}-": each for number, each in enumerate(pictures)}
    document = _marked(_for_students(source, {"pictures": list(stand_ins)}), mark_for)
    for texts in (document, *document.get("translations", {}).values()):
        texts.pop("article", None)
    if size:
        canvas = document.get("canvas")
        document["canvas"] = (canvas if isinstance(canvas, dict) else {}) | {"size": list(map(str, size))}
    return re.sub(r"lesson-run-picture-\d+-", lambda it: stand_ins.get(it[0], it[0]), _as_written(source, document))


def _for_students(source: Source, judged_by: dict[str, object]) -> Any:
    """Gives the lesson's keys with no solution, hidden part or known mistake."""
    document = _plain(parse_document(source, Report()))
    exercise = document["exercise"]
    secrets = [mistake["advice"] for mistake in exercise.pop("mistakes", [])]
    parts = exercise.pop("parts", [])
    if shown := [part for part in parts if part.get("hidden", "").lower() != "true"]:
        exercise["parts"] = shown
    if shown and all("steps" in part for part in shown):  # They may be there only for a hidden part.
        exercise.pop("steps", None)
    secrets += [part["name"] for part in parts if part not in shown]
    for name in ("solution", "targets", "pictures", "practice"):
        exercise.pop(name, None)
    exercise |= judged_by
    for words in (own.get("words", {}) for own in document.get("translations", {}).values()):
        for secret in secrets:
            words.pop(secret, None)
    return document


def _as_written(source: Source, document: Any) -> str:
    """Where only its exercise and translations differ, the rest stays as its author wrote it, with its comments."""
    kept = without_secrets(source.text)[0]
    text = with_secrets(
        kept, _dumped({name: document[name] for name in ("exercise", "translations") if name in document})
    )
    return _text_for(document, Source(source.path, text))


def course_with(source: Source, chapters: dict[str, list[str]]) -> str:
    """A course.yaml that has those lessons in its chapters, and says nothing of any other chapter."""
    document = _plain(parse_document(source, Report()))
    dropped = {chapter["title"] for chapter in document["chapters"]} - chapters.keys()
    document["chapters"] = [{"title": title, "lessons": lessons} for title, lessons in chapters.items()]
    for words in (own.get("words", {}) for own in document.get("translations", {}).values()):
        for title in dropped:
            words.pop(title, None)
    return _dumped(document)


def without_exercise(source: Source) -> str:
    """Gives the lesson's text without its exercise and its translations. It keeps comments where it can."""
    document = _plain(parse_document(source, Report()))
    shown = {name: each for name, each in document.items() if name not in ("exercise", "translations")}
    return _text_for(shown, Source(source.path, without_secrets(source.text)[0]))


def exercise_alone(source: Source) -> str:
    """Gives a lesson that has nothing but the steps by which a learner's lesson is judged."""
    exercise = _for_students(source, {})["exercise"]
    steps = {name: exercise[name] for name in ("steps", "parts") if name in exercise}
    return _dumped({"exercise": {"task": "-", "targets": "-", **steps}})


def lesson_alone(source: Source) -> str:
    """Gives a text for a reader to start from, with no exercise and no article. It keeps comments where it can."""
    document = _plain(parse_document(source, Report()))
    if document.pop("exercise", None):
        document.pop("translations", None)
    for texts in (document, *document.get("translations", {}).values()):
        texts.pop("article", None)
    text = re.sub(r"(?m)^ *article:.*\n", "", without_secrets(source.text)[0])
    return _text_for(document, Source(source.path, text))


def _marked(node: Any, mark_for: Callable[[str], str | None], is_shaders: bool = False) -> Any:
    if isinstance(node, dict):
        return {
            name: (is_shaders and mark_for(each)) or _marked(each, mark_for, name == "shaders")
            for name, each in node.items()
        }
    return [_marked(each, mark_for) for each in node] if isinstance(node, list) else node
