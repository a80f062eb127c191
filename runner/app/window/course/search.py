"""Finds lessons by the words of their titles, their files and their articles."""

from functools import cache

from runner.app.window.storage.drafts import on_disk
from runner.jobs.courses.discovery import Entry


def is_in_title(words: list[str], entry: Entry, chapter: str) -> bool:
    titles = " ".join([chapter, entry.path.stem, entry.title, *(title for _, title in entry.titles)]).casefold()
    return all(word in titles for word in words)


def is_in_text(words: list[str], entry: Entry) -> bool:
    return all(word in _text_of(entry) for word in words)


@cache
def _text_of(entry: Entry) -> str:
    """Gives the lesson's file and its articles in every language, as far as they can be read."""
    return "\n".join(on_disk(file) or "" for file in (entry.path, *entry.articles)).casefold()
