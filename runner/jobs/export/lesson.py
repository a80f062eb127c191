"""One lesson, made ready for a page."""

import io
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageOps

from runner.assets.images.writing import as_png
from runner.assets.texts.article import read_article
from runner.assets.texts.markdown import Document, render
from runner.assets.texts.wording import Wording
from runner.compile.link.web import link_for_the_web
from runner.compile.listing import listing_of
from runner.compile.plan import Plan
from runner.compile.trace.link import traceable
from runner.compile.variants import Variants
from runner.jobs.export.content import page_content, page_listing, with_steps
from runner.jobs.export.identity import lesson_identity, text_identity
from runner.jobs.export.markdown import Artwork, ForPage, as_address
from runner.jobs.export.packing import pack, with_apart
from runner.jobs.export.page import THUMBNAIL, Exported, Sources, Texts
from runner.jobs.export.variants import PageVariants
from runner.jobs.headless.session import Session
from runner.jobs.staging import asking, dialect_of, stage
from runner.player.render.driver import Driver
from runner.player.render.shaders import ShaderCache
from runner.program.behaviour import Event
from runner.program.graph import Array
from runner.program.program import Program
from runner.program.shading import Pipeline
from runner.program.wire import WireWriter, to_wire
from runner.source import language
from runner.source.diagnostic import Report
from runner.source.files import is_yaml
from runner.source.messages import Message


class Answer(NamedTuple):
    """What an exercise's page judges by: lessons, or else only pictures."""

    is_in_shaders: bool
    is_graded: bool  # The page can give a verdict.
    lessons: list[Plan]  # the solution, and then the known mistakes
    pictures: list[list[Array]]  # for each part that is not hidden
    shader_texts: frozenset[str] = frozenset()  # the solution's, which only tell what file the page opens on


def export(
    driver: Driver,
    variants: Variants,
    answer: Answer | None,
    report: Report,
    on_progress: Callable[[], None],
    sources: Sources | None = None,
) -> Exported:
    plan, writer = variants.plan, WireWriter()
    link = partial(link_for_the_web, dialect=dialect_of(driver), ask=asking(ShaderCache(driver), on_progress))
    web = traceable(plan, link(plan))
    is_graded = bool(answer and answer.is_graded)
    parts = [part for part in plan.parts if not part.hidden]

    def judged(each: Plan, program: Program) -> Program:
        return with_steps(program, each, plan, is_graded) if answer else program

    others = answer.lessons if answer and is_graded else []
    program, listing = judged(plan, web.program), page_listing(listing_of(web.program, plan).lines, writer)
    wires = [
        to_wire(program, writer),
        *(to_wire(judged(it, link(it).program)) for it in others),
    ]
    targets = [[as_address(as_png(each), "image/png") for each in own] for own in answer.pictures] if answer else []
    mistakes = plan.spec.exercise.mistakes if plan.spec.exercise and others else ()
    grading = {
        "tolerances": [part.tolerance for part in parts],
        "advice": [
            {code: Wording(plan.spec, plan.path, code).words(each.advice) for code in language.NAMES}
            for each in mistakes
        ],
        "wrong": [each.change[1].text for each in mistakes],
    }
    # The page has the stills already, unless it has the solution, and puts them in a download in place of these marks.
    stills = [address.partition(",")[2] for own in targets for address in own]
    pictures = stills if others else [f"lesson-run-still-{number}" for number in range(len(stills))]
    content = {
        **page_content(
            plan,
            web,
            writer.shared(Pipeline),
            pictures,
            answer.shader_texts if answer and answer.is_in_shaders else None,
        ),
        "identity": lesson_identity(plan, others, answer.pictures if answer else []),
        "listing": listing,
        "project": sources and sources.project,
        "grading": grading if is_graded else None,
        "stills": [] if others else targets,
    }
    if sources and is_yaml(plan.path):
        content["files"][0]["identity"] = text_identity(content["files"][0]["text"])
    artwork, pieces, later = Artwork(), dict[str, str](), PageVariants(variants, writer, link)
    texts = {code: _texts(variants, code, artwork, later, report) for code in language.NAMES}
    of_variants = later.pieces()
    wire, _ = wires[0]
    wire["program"] = with_apart(wire["program"], "tracing", pieces)
    data = pack(with_apart(content, "glsl", pieces) | {"variants": list(of_variants)}, wires, pieces)
    artwork.pieces |= {name: piece for name, piece in of_variants.items() if name not in pieces}
    return Exported(
        path=plan.path,
        size=web.program.size,
        texts=texts,
        is_graded=is_graded,
        download=content["download"]["path"] if content["download"] else "",
        target="" if others or not targets else targets[0][0],
        data=data,
        pieces=pieces,
        artwork=artwork,
        thumbnail=b"",
        sources=sources,
    )


def _texts(variants: Variants, code: str, artwork: Artwork, later: PageVariants, report: Report) -> Texts:
    plan = variants.plan
    wording, home = Wording(plan.spec, plan.path, code), plan.path.parent

    def shows(key: str) -> ForPage:
        def on_left_out(address: str) -> None:
            hint = Message("a page shows PNG, JPEG, GIF, WebP and SVG files from the lesson's folder and below")
            report.warn(
                "no-export",
                plan.spec.at(key),
                Message('the image "{address}" is left out of the page', address=address),
                hint,
            )

        return ForPage(artwork, variants, on_left_out)

    article = None
    if wording.article:
        path, text = read_article(wording.article, plan.source, Report())
        later.add(code, article := Document(text, home, path))
    return Texts(
        wording.title,
        render(shows("description"), wording.description, home),
        article.as_html(shows("article")) if article else "",
        render(shows("exercise"), wording.task, home) if plan.spec.exercise else None,
        [render(shows("exercise"), hint, home) for hint in wording.hints],
    )


def thumbnail_of(driver: Driver, plan: Plan, on_progress: Callable[[], None]) -> bytes:
    """A lesson that starts empty is shown as its first check finds it."""
    session = Session(stage(driver, plan, Report(), on_progress), on_progress=on_progress)
    picture = session.picture()
    with Report():  # A fault that comes only with time is no reason to have no picture.
        events = [event for check in plan.program.checks[:1] for step in check.steps for event in step.events]
        for event in [Event("wait", (1.5,)), *events]:
            session.happen(event)
            if ((picture := session.picture()) != picture[0, 0]).any():
                break
    image, file = Image.fromarray(picture), io.BytesIO()
    ImageOps.pad(image, THUMBNAIL, color=tuple(picture[0, 0].tolist())).save(file, "WEBP", quality=88)
    return file.getvalue()
