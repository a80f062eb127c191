"""Finds every text that a person is shown, and brings the catalogues up to date with them.

A text is a literal that reads as English. `{}` stands for each value in it.
"""

import ast
import json
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from runner.source import language

ROOT = Path(__file__).parent.parent
PAGE_CATALOGUE = ROOT / "web/src/page/zh.json"
# Their texts are code, or for programmers alone.
_PASSED_OVER = (
    "cli/arguments.py", "cli/doctor.py", "program/operations.py", "program/wire.py", "program/inputs.py",
    "schema.py", "api.py",
    "glsl/words.py", "glsl/translate.py", "glsl/starts.py", "glsl/pairs.py", "glsl/strictness.py", "window/theme.py",
    "window/completion.py", "system/process.py", "runner/__init__.py", "program/listing.py", "runtime/straight.py",
    "runtime/writer.py",
)  # fmt: skip
_TAKE_CODE = {
    "key", "live", "formula", "let", "define", "compile", "search", "match", "fullmatch", "findall", "finditer",
    "sub", "split",
    "partition", "startswith", "keep", "_typed", "_each", "Function", "write", "block", "given", "evaluate",
}  # fmt: skip
_SHOW_THEIR_FIRST = {"tr", "Command", "remark", "progress", "_ask_where", "_tell"}
_JOINTS = ("; ", ": ", ", but ", " and ")
_CODE = re.compile(
    r"\bgl\.[\w{]|\{ [a-z-]+: .*[;\d].* \}|[;{]\n|^<|=>|^(const|uniform|precision|varying|attribute|flat|highp) "
    r"|\(\?|\\[bsdw]|\n\w+ = |^\w+ = |\w\(.* if .* else"
)


# Single words, texts that are put together from them, and what drivers say most often.
_ALSO = [
    "solved", "unsolved", "unchecked", "broken", "missing", "error:", "warning:", "note:", "vertex", "fragment",
    "drawing", "above", "texture", "triangles", "vertices", "normals", "copies", "click", "drag", "{} lesson",
    "{} lessons", "{} exercise", "{} exercises", "{} error", "{} errors", "{} warning", "{} warnings", "{} passed",
    "{} failed", "{} skipped", "full-width {} (U+{})", "syntax error", "syntax error, unexpected {}",
    "`{}' undeclared", "no function with name '{}'", "no matching function for call to `{}'",
    "value of type {} cannot be assigned to variable of type {}",
    "initializer of type {} cannot be assigned to variable of type {}",
    "could not implicitly convert operands to arithmetic operator", "too few components to construct `{}'",
    "too many parameters to `{}' constructor", "invalid syntax",
    "expressions look like: sin(time) * 2, or: red if picked else blue",
    "uniform values, counting each object and pass",
]  # fmt: skip


def _template(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _is_english(text):
    return not _CODE.search(text) and bool(
        re.search(r"[A-Za-z]{2}[,:.]? [a-z{\"']|[}\"] [a-z]{2}|^an? [a-z{]|^[A-Z][a-z]+…?$", text)
    )


def _texts_under(node, is_shown=False):
    if isinstance(node, ast.Assert | ast.arg) or (isinstance(node, ast.Expr) and _template(node.value) is not None):
        return
    if (text := _template(node)) is not None:
        lines = text.split("\n") if not _CODE.search(text) else []
        yield from (line for line in lines if _is_english(line) or (is_shown and re.search("[a-z]{2}", line)))
        children = [part.value for part in getattr(node, "values", ()) if isinstance(part, ast.FormattedValue)]
        yield from (each for child in children for each in _texts_under(child))
    elif isinstance(node, ast.Call):
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        yield from _texts_under(node.func)
        for at, each in enumerate(() if name in _TAKE_CODE else node.args):
            yield from _texts_under(each, name in _SHOW_THEIR_FIRST and (at == 0 or name == "remark"))
        for each in node.keywords:
            yield from _texts_under(each.value, each.arg == "remark")
    elif isinstance(node, ast.Dict):  # Keys are names or patterns, unless they are titles.
        yield from (key.value for key in node.keys if _template(key) and re.fullmatch("[A-Z][a-z]+", _template(key)))
        yield from (each for value in node.values for each in _texts_under(value))
    else:
        hints = getattr(node, "returns", None), getattr(node, "annotation", None)
        for child in (child for child in ast.iter_child_nodes(node) if child not in hints):
            yield from _texts_under(child, is_shown and isinstance(node, ast.IfExp))


def _texts_of(paths):
    return [each for path in paths for each in _texts_under(ast.parse(path.read_text(encoding="utf-8")))]


def page_texts():
    texts = ["‹ Previous", "Next ›", "Show the answer", "Hint {}", "Edit the shader", "Yours", "Target"]
    for path in sorted((ROOT / "runner/jobs/export/templates").glob("*.html")):
        texts += re.findall(r"data-t>([^<]+)", path.read_text(encoding="utf-8"))
    for path in sorted((ROOT / "web/src").rglob("*.ts")):
        code = re.sub(r"(?m)^\s*(//|/\*\*|import ).*| // .*", "", path.read_text(encoding="utf-8"))
        for _ in range(3):
            texts += [re.sub(r"\$\{[^{}]*\}", "{}", each) for each in re.findall(r"tr\(`([^`\0]*)`\)", code)]
            code = re.sub(r"\$\{[^{}]*\}", "\0", code)
        literals = (each[1:-1].replace("\0", "{}") for each in re.findall(r'"[^"\n]*"|`[^`\n]*`', code))
        texts += [
            each for each in literals if _is_english(each) and not re.search(r"[#\[(]\w*[\]=]|\w: \w+;|-\w+ \{", each)
        ] + re.findall(r'tr\("([^"]+)"', code)
    shared = [
        "compile/glsl/log.py",
        "compile/listing/__init__.py",
        "compile/listing/frame.py",
        "compile/listing/copies.py",
        "compile/listing/geometry.py",
        "compile/listing/helpers.py",
        "compile/listing/setting_up.py",
    ]
    return texts + _texts_of(ROOT / "runner" / name for name in shared)


def found_texts():
    paths = (path for path in sorted((ROOT / "runner").rglob("*.py")) if not path.as_posix().endswith(_PASSED_OVER))
    return list(dict.fromkeys([*_texts_of(paths), *page_texts(), *_JOINTS, *_ALSO]))


def not_for_people():
    """Code that happens to read as English."""
    return json.loads(Path(__file__).with_name("not-for-people.json").read_text(encoding="utf-8"))


def all_texts():
    code = set(not_for_people())
    return [text for text in found_texts() if text not in code]


def page_catalogue():
    known = language.catalogue("zh").entries
    return [[text, known[text]] for text in dict.fromkeys(page_texts()) if known.get(text, text) != text]


if __name__ == "__main__":
    known, catalog = (
        language.catalogue("zh").entries,
        Catalog("zh_CN", header_comment="# A model wrote these translations.", fuzzy=False),
    )
    for text in all_texts():
        catalog.add(text, known.get(text, "")).flags.clear()
    with (language.CATALOGUES / "zh.po").open("wb") as file:
        file.write(b'# A model wrote these translations. `make words` keeps the list up to date.\nmsgid ""\n')
        file.write(b'msgstr "Content-Type: text/plain; charset=utf-8\\nLanguage: zh_CN\\n"\n\n')
        write_po(file, catalog, width=0, omit_header=True)
    PAGE_CATALOGUE.write_text(json.dumps(page_catalogue(), ensure_ascii=False), encoding="utf-8")
