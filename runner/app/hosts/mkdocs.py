"""The MkDocs plugin: a fenced `lesson` block becomes a live embed."""

import re
from pathlib import Path
from typing import Any

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

from runner.jobs.embedding import embed_of_block, exporter
from runner.source.diagnostic import GraphicsError, LessonError
from runner.source.display import display

_FOLDER = "lesson-run"
# Every fenced block is matched, so that a `lesson` block that another only quotes is left alone.
_FENCED = re.compile(r"(?ms)^(?P<indent> *)(?P<fence>`{3,}|~{3,}) *(?P<kind>[^\n`]*)\n(?P<text>.*?)^ *(?P=fence)+ *$")
_log = get_plugin_logger("lesson-run")


class Lessons(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._exporter = exporter()

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any) -> str:
        document = Path(page.file.abs_src_path or Path(config.docs_dir, page.file.src_uri))
        front_matter = page.file.content_string.count("\n") - markdown.count("\n")

        def embedded(block: re.Match[str]) -> str:
            if block["kind"].strip() != "lesson":
                return block[0]
            first_line = 1 + front_matter + markdown.count("\n", 0, block.start("text"))
            try:
                embed = embed_of_block(self._exporter, block["text"], document, first_line)
            except LessonError as error:
                raise PluginError("\n".join(map(display, error.diagnostics))) from None
            except GraphicsError as error:
                raise PluginError(str(error)) from None
            for each in embed.warnings:
                (_log.warning if each.severity == "warning" else _log.info)(display(each))
            address = f"{_FOLDER}/{embed.file_name}"
            write_file(embed.page, str(Path(config.site_dir, address)))
            return block["indent"] + embed.frame(get_relative_url(address, page.url))

        return _FENCED.sub(embedded, markdown)

    def on_post_build(self, **_: Any) -> None:
        self._exporter.close()

    def on_build_error(self, **_: Any) -> None:
        self._exporter.close()
