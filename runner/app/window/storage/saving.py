"""Writes an edited text over its file, and changes nothing in it that was not typed."""

import codecs
import os
import stat
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from runner.app.window.storage.own_copies import is_bundled
from runner.assets.texts.concealing import lines_of
from runner.source.diagnostic import UsageError
from runner.source.messages import Message
from runner.source.output import write_file


def _refuse_read_only(path: Path) -> None:
    """A file is saved by renaming another over it, which its own permissions would not stop."""
    if path.exists() and (is_bundled(path) or not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR)):
        raise UsageError(Message('cannot write "{path}": it is read-only', path=path))


def save_text(path: Path, text: str) -> None:
    """The file keeps its byte order mark, and each line the end that it had. A new line gets the commonest end."""
    _refuse_read_only(path)
    before = path.read_bytes() if path.is_file() else b""
    old = lines_of(before.decode("utf-8-sig", "replace"))
    unended, new = [line.rstrip("\r\n") for line in old], text.split("\n")
    ends = [line[len(own) :] for line, own in zip(old, unended, strict=True)]
    usual = next((end for end, _ in Counter(ends).most_common() if end), "\n")
    kept = {
        line: end
        for _, i1, i2, j1, j2 in SequenceMatcher(None, unended, new).get_opcodes()
        for line, end in zip(range(j1, j2), ends[i1:i2], strict=False)
    }
    ended = "".join(line + (kept.get(at) or usual) for at, line in enumerate(new[:-1])) + new[-1]
    write_file(path, ended.encode("utf-8-sig" if before.startswith(codecs.BOM_UTF8) else "utf-8"))
