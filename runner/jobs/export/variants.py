"""An article's variants for a page, as web/src/page/reading/variants.ts has them. They come after the first frame."""

from collections.abc import Callable
from contextlib import suppress

from runner.assets.texts.markdown import Document
from runner.assets.texts.myst import Role
from runner.compile.link.web import WebProgram
from runner.compile.plan import Plan
from runner.compile.trace.link import traceable
from runner.compile.variants import Variant, Variants, blaming, control_for, control_named
from runner.jobs.export.content import inputs_of, words_of
from runner.jobs.export.packing import name_of, pack
from runner.player.render.inspection import VALUE
from runner.program.wire import Json, WireWriter, to_wire
from runner.source.diagnostic import LessonError
from runner.spec.articles import Figure, Try, Variation


class PageVariants:
    """Each plan is linked and written once. That of the lesson itself is the page's own wire, and has the number 0."""

    def __init__(self, variants: Variants, writer: WireWriter, link: Callable[[Plan], WebProgram]) -> None:
        self._variants, self._link = variants, link
        self._writers = {variants.plan: writer}
        self._wires: list[tuple[Json, list[bytes]]] = []
        self._lessons: list[Json] = [None]  # what goes with each wire
        self._traced = set[Plan]()  # A reader can trace what a try shows, and a figure may picture a value.
        self._articles: dict[str, Json] = {}

    def add(self, code: str, article: Document) -> None:
        specs = {number: spec for number, spec in enumerate(article.directives) if isinstance(spec, Variation)}
        tried = [self._variants.of(spec).plan for spec in specs.values() if isinstance(spec, Try)]
        views = (self._variants.of(spec) for spec in specs.values())
        self._traced.update(tried, (each.plan for each in views if each.view.startswith(VALUE)))
        if specs or article.roles:
            self._articles[code] = {
                "variants": {number: self._variant(spec) for number, spec in specs.items()},
                "roles": [self._role(role, [self._variants.plan, *tried]) for role in article.roles],
            }

    def pieces(self) -> dict[str, str]:
        """Gives the pieces by name. The first has the programs, and the others have their large arrays."""
        if not self._articles:
            return {}
        arrays: dict[str, str] = {}
        packed = pack({"lessons": self._lessons, "articles": self._articles}, self._wires, arrays)
        return {name_of(packed): packed} | arrays

    def _variant(self, spec: Variation) -> Json:
        variant = self._variants.of(spec)
        if variant.plan not in self._writers:
            with blaming(spec):
                self._add_wire(variant)
        write = self._writers[variant.plan].write
        labels = spec.controls if isinstance(spec, Figure) else ()
        return {
            "wire": self._number_of(variant.plan),
            "start": write(variant.start),
            "steps": write([each._replace(expectation=None) for each in variant.steps]),
            "view": variant.view,
            "controls": write([control_named(label, variant.plan) for label in labels]),
        }

    def _add_wire(self, variant: Variant) -> None:
        web, original = self._link(variant.plan), variant.original
        program = (traceable(variant.plan, web) if variant.plan in self._traced else web).program
        self._wires.append(to_wire(program, self._writers.setdefault(variant.plan, WireWriter())))
        words = None if original is self._variants.plan else words_of(original)
        self._lessons.append({**inputs_of(program), "words": words})

    def _number_of(self, plan: Plan) -> int:
        return list(self._writers).index(plan)

    def _role(self, role: Role, main: list[Plan]) -> Json:
        """Gives a role's control for each wire that the role may meet. A try can take away what it names."""
        controls = {}
        for plan in [self._variants.of(role.figure).plan] if role.figure else dict.fromkeys(main):
            with suppress(LessonError):
                controls[self._number_of(plan)] = self._writers[plan].write(control_for(role, plan))
        return controls
