"""Brightspace: `ID-ASSIGNMENT - Student - Mar 2, 2026 926 PM`, as a folder for each upload or before ` - name`."""

import re
from collections.abc import Iterator

from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.platforms.uploads import Upload, named_like

_NO_DASH = r"(?:(?! - ).)*?"
_NAME = re.compile(
    rf"(?P<id>\d+)-\d+ - (?P<student>.+?) ?- (?P<date>{_NO_DASH}(?<!\d)20\d\d(?!\d){_NO_DASH})"
    r"\s(?P<hour>\d\d?)[:_h]?(?P<minute>\d\d)\s?(?P<half>[AaPp]\.?\s?[Mm]\.?)?(?: - (?P<name>.+))?"
)
_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"


def read(files: list[HandedFile]) -> Iterator[Upload]:
    found = [(upload, _time_of(match)) for match, upload in named_like(_NAME, files)]
    unordered = {upload.id for upload, when in found if not when}
    return (upload._replace(when=() if upload.id in unordered else when) for upload, when in found)


def _time_of(match: re.Match[str]) -> tuple[int, ...]:
    """Reads a time in the teacher's locale. One that could be misread gives nothing, so that no upload wins."""
    date, half = match["date"].lower(), (match["half"] or "").lower()
    numbers = list(map(int, re.findall(r"\d+", date)))
    month = next((number for number, name in enumerate(_MONTHS, 1) if name in date), None)
    if month and len(numbers) == 2:
        numbers = [max(numbers), month, min(numbers)]
    elif len(numbers) != 3 or numbers[0] < 2000:
        return ()
    hour = int(match["hour"])
    if half or "午" in date:
        hour = hour % 12 + 12 * (half.startswith("p") or "下午" in date)
    return *numbers, hour, int(match["minute"])
