"""Where the compiler and the renderer meet: a plan is linked against a driver, and made ready to draw."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from runner.compile.glsl import dialects
from runner.compile.glsl.pairs import Ask, Pairs
from runner.compile.link.linker import Linker
from runner.compile.plan import Plan
from runner.player.render.driver import Driver
from runner.player.render.graphics import Graphics
from runner.player.render.shaders import ShaderCache
from runner.program.shading import Interface, Pipeline, Refusal
from runner.source.diagnostic import Report

if TYPE_CHECKING:
    from runner.compile.link.web import WebProgram
    from runner.program.tracing import Tracing


def dialect_of(driver: Driver) -> dialects.Dialect:
    return dialects.ES if driver.is_es else dialects.desktop(driver.is_core, driver.glsl, driver.es_versions)


def asking(shaders: ShaderCache, on_progress: Callable[[], None] = lambda: None) -> Ask:
    def ask(pipeline: Pipeline) -> Interface | Refusal:
        on_progress()
        return shaders.ask(pipeline)

    shaders.driver.make_current()
    return ask


def pairs_for(shaders: ShaderCache, on_progress: Callable[[], None]) -> Pairs:
    return Pairs(dialect_of(shaders.driver), asking(shaders, on_progress))


def stage_for_the_web(driver: Driver, plan: Plan, on_progress: Callable[[], None] = lambda: None) -> "WebProgram":
    from runner.compile.link.web import link_for_the_web

    return link_for_the_web(plan, dialect_of(driver), asking(ShaderCache(driver), on_progress))


def _tracing_for(plan: Plan, shaders: ShaderCache) -> "Tracing":
    from runner.compile.trace.link import tracing_of

    return tracing_of(plan, pairs_for(shaders, lambda: None))


def stage(
    driver: Driver,
    plan: Plan,
    report: Report,
    on_progress: Callable[[], None] = lambda: None,
    shaders: ShaderCache | None = None,
) -> Graphics:
    """Links the plan and uploads it. Raises LessonError if `report` has an error, new or old; warnings stay in it."""
    report.silenced, shaders = frozenset(plan.spec.silence), shaders or ShaderCache(driver)
    graphics = Graphics(
        Linker(plan, pairs_for(shaders, on_progress), report).link(), shaders, report, partial(_tracing_for, plan)
    )
    report.stop_if_failed()
    return graphics
