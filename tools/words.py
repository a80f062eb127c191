"""Brings the Chinese catalogue up to date with the templates that Babel finds, and copies the page's share to it."""

import ast
import json
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from runner.jobs.assistance.vocabulary import helps_of_variants
from runner.source import language

ROOT = Path(__file__).parent.parent
PAGE_CATALOGUE = ROOT / "web/src/page/words/zh.json"
# Which arguments of each function are templates.
_IN_PYTHON = {"Message": (1,), "tr": (1,), "plural": (1, 2)}
_IN_TYPESCRIPT = {"message": (1,), "tr": (1,)}
_LITERAL = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_HEADER = """# A model wrote these translations. `make words` keeps the list up to date.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\nLanguage: zh_CN\\nPlural-Forms: nplurals=1; plural=0;\\n"

"""


def _marked_in_html(file, _keywords, _comments, options):
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        for text, label in re.findall(r'\bdata-t\b[^<>]*>([^<$]+)<|\bdata-label="([^"]+)"', line):
            yield number, "tr", text or label, []


def _called_in_typescript(file, keywords, _comments, options):
    """Babel's own reader is for JavaScript. It loses calls after some of TypeScript's syntax, and nested ones."""
    source = file.read().decode()
    for call in re.finditer(rf"\b({'|'.join(keywords)})\(\s*({_LITERAL})", source):
        yield source.count("\n", 0, call.start()) + 1, call[1], ast.literal_eval(call[2]), []


def _templates(folder, pattern, method, keywords):
    return [found[2] for found in extract_from_dir(ROOT / folder, [(pattern, method)], keywords=keywords)]


def _descriptions_of_keys():
    """Yields the second argument of `key` and `live`. Babel would take a comma in their first, a list, for its end."""
    for file in sorted(ROOT.glob("runner/**/*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("key" | "live"), [_, ast.Constant(str(description)), *_]):
                    yield description


def page_templates():
    return [
        *_templates("runner", "**.html", _marked_in_html, _IN_TYPESCRIPT),
        *_templates("web/src", "**.ts", _called_in_typescript, _IN_TYPESCRIPT),
    ]


def all_templates():
    """A pair stands for a singular and its plural."""
    in_python = _templates("runner", "**.py", "python", _IN_PYTHON)
    return list(dict.fromkeys([*in_python, *_descriptions_of_keys(), *helps_of_variants(), *page_templates()]))


def page_catalogue():
    known = language.catalogue("zh")
    return {template: known[template] for template in sorted(page_templates()) if template in known}


def main():
    known, catalog = language.catalogue("zh"), Catalog("zh_CN", fuzzy=False)
    for each in sorted(all_templates(), key=lambda each: each if isinstance(each, str) else each[0]):
        catalog.add(each, known.get(each, "") if isinstance(each, str) else (known.get(each[0], ""),)).flags.clear()
    with (language.CATALOGUES / "zh.po").open("wb") as file:
        file.write(_HEADER.encode())
        write_po(file, catalog, width=0, omit_header=True)
    text = json.dumps(page_catalogue(), ensure_ascii=False, indent=2)
    PAGE_CATALOGUE.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
