"""The Sphinx extension: a `lesson` directive, in reStructuredText or MyST, becomes a live embed."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri
from sphinx.util.typing import ExtensionMetadata

from runner.jobs.embedding import embed_of_block, exporter
from runner.source.diagnostic import GraphicsError, LessonError
from runner.source.display import display
from runner.source.output import write_file
from runner.version import VERSION

_FOLDER = "_lessons"
_log = logging.getLogger(__name__)


class LessonNode(nodes.General, nodes.Element):
    """It holds an `embed`, or else a `fault`, until the page that it is on is written."""


class LessonDirective(SphinxDirective):
    """Its body is a lesson's YAML or a name. Having no arguments, it takes a name on its first line as its body."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        source, line = self.get_source_info()
        document, text = Path(source or ""), "\n".join(self.content).strip("\n")
        # reStructuredText and MyST count a body's offset in different ways, so its first line is looked for.
        lines = document.read_text(encoding="utf-8").split("\n") if document.is_file() else []
        start, line = text.partition("\n")[0].strip(), line or 1
        found = (at for at, each in enumerate(lines, 1) if at >= line and each.rstrip().endswith(start))
        try:
            with exporter() as supervisor:
                embed = embed_of_block(supervisor, text, document, next(found, line))
        except (LessonError, GraphicsError) as error:
            self.env.note_reread()  # A second build must fail too, until the lesson is mended.
            fault = "\n".join(map(display, error.diagnostics)) if isinstance(error, LessonError) else str(error)
            return [LessonNode(fault=fault)]
        for each in embed.warnings:
            (_log.warning if each.severity == "warning" else _log.info)(display(each))
        for file in filter(Path.is_file, embed.files_read):
            self.env.note_dependency(str(file))
        return [LessonNode(embed=embed)]


def _write_embeds(app: Sphinx, tree: nodes.document, name: str) -> None:
    for node in list(tree.findall(LessonNode)):
        if "fault" in node:
            _log.error(node["fault"])
            app.statuscode = 1
            node.replace_self([])
        elif app.builder.format == "html":
            address = f"{_FOLDER}/{node['embed'].file_name}"
            write_file(Path(app.outdir, address), node["embed"].page)
            frame = node["embed"].frame(relative_uri(app.builder.get_target_uri(name), address))
            node.replace_self(nodes.raw("", frame, format="html"))
        else:  # Paper can only name it.
            node.replace_self(nodes.paragraph(text=node["embed"].title))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("lesson", LessonDirective)
    app.connect("doctree-resolved", _write_embeds)
    return {"version": VERSION, "parallel_read_safe": True, "parallel_write_safe": True}
