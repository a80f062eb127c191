"""A lesson from the playground as one page that opens from disk. It has the description, but no article or task."""

from runner.assets.texts.markdown import render
from runner.assets.texts.wording import Wording
from runner.compile.link.web import WebProgram
from runner.compile.plan import Plan
from runner.compile.variants import Variants
from runner.jobs.export.content import page_content, running_content
from runner.jobs.export.identity import lesson_identity
from runner.jobs.export.markdown import Artwork, ForPage
from runner.jobs.export.packing import pack
from runner.jobs.export.page import Exported, Texts, lesson_page
from runner.program.shading import Pipeline
from runner.program.wire import WireWriter, to_wire
from runner.source import language
from runner.source.diagnostic import Report
from runner.source.messages import Message
from runner.source.settings import Settings


def page_of(plan: Plan, web: WebProgram, report: Report) -> str:
    def on_left_out(address: str) -> None:
        message = Message('the image "{address}" is left out of the page', address=address)
        report.warn("no-export", plan.spec.at("description"), message)

    def texts(code: str) -> Texts:
        wording = Wording(plan.spec, plan.path, code)
        description = render(
            ForPage(artwork, Variants(plan, Settings()), on_left_out), wording.description, plan.path.parent
        )
        return Texts(wording.title, description, "", None, [])

    artwork, writer = Artwork(), WireWriter()
    running = running_content(plan, web, writer)
    wire = to_wire(web.program, writer)
    content = {
        **page_content(plan, web, writer.shared(Pipeline), [], None),
        **running,
        "identity": lesson_identity(plan, [], []),
        "download": None,
        "grading": None,
        "stills": [],
        "variants": [],
    }
    exported = Exported(
        path=plan.path,
        size=web.program.size,
        texts={code: texts(code) for code in language.NAMES},
        is_graded=False,
        download="",
        target="",
        data=pack(content, [wire]),
        pieces={},
        artwork=artwork,
        thumbnail=b"",
    )
    return lesson_page(exported).decode()
