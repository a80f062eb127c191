"""The command line's flags, and which go together."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from runner.app.cli.argparse_words import translate_argparse
from runner.source import language, limits
from runner.source.language import tr
from runner.source.messages import all_of, any_of
from runner.version import VERSION

_USAGE = """lesson-run [LESSON] [options]
       lesson-run --validate [PATH ...] [options]
       lesson-run --check PATH ... [options]"""


# What each flag that chooses a command runs. The first one given wins, and may rule out the others.
_COMMANDS = {
    "validate": "validate:validate", "check": "check:check", "list": "about:list_lessons", "new": "new:new",
    "schema": "about:schema", "doctor": "doctor:doctor", "record": "play:record", "script": "play:script",
    "screenshot": "play:script", "trace": "play:script", "export": "export:export", "handout": "handout:handout",
}  # fmt: skip
_MAY_COMBINE = [{"record", "script"}, {"script", "screenshot"}, {"script", "trace"}, {"export", "handout"}]
_MOST_PATHS = {"validate": sys.maxsize, "check": sys.maxsize, "new": 0, "schema": 0, "doctor": 0}
_NEEDS = {
    "time": ["screenshot", "trace"], "duration": ["record"], "fps": ["record"],
    "view": ["screenshot", "script", "record", "trace"],
    "out": ["script", "validate", "check"], "strict": ["validate"], "update_images": ["validate"],
    "changed": ["validate"], "playground": ["export"],
    "format": ["validate", "check", "trace"],
    "timeout": ["validate", "check", "export", "handout"],
    "against": ["check"],
    "gradebook": ["against"], "column": ["gradebook"],
    "source": ["new"],
    "browser": ["validate", "script", "screenshot", "trace"],
}  # fmt: skip


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found or not all(1 <= int(side) <= limits.CANVAS_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            tr("write it as 640x480; the limit is {limit:,} pixels a side", limit=limits.CANVAS_SIDE)
        )
    return int(found[1]), int(found[2])


def _pixel(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*[,，]\s*(\d{1,9})\s*", text)):
        raise argparse.ArgumentTypeError(tr("write it as 200,150: whole pixels from the top-left corner"))
    return int(found[1]), int(found[2])


def _between(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(
                tr("give a number from {low:g} to the limit, {high:,}", low=low, high=high)
            )
        return kind(text)

    return number


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (equals and name.strip()):
        raise argparse.ArgumentTypeError(tr("write it as NAME=VALUE, such as speed=90"))
    return name.strip(), value


def _examples() -> str:
    examples = {
        "lesson-run": tr("take the bundled course"),
        "lesson-run --new mine.yaml": tr("start a lesson"),
        "lesson-run mine.yaml": tr("open it; every save shows at once"),
        "lesson-run rotate --screenshot a.png": tr("one frame, with no display"),
        "lesson-run spin --record a.gif --duration 2": tr("an animation"),
        "lesson-run --export site": tr("the course as a static site"),
        "lesson-run --validate lessons --strict": tr("guard a course in CI"),
    }
    rows = (f"  {command:45}{meaning}" for command, meaning in examples.items())
    statuses = tr("exit status: 0 fine, 1 a fault in a lesson, 2 wrong usage, 3 no usable graphics")
    return "\n".join([tr("examples:"), *rows, "", statuses])


def build_parser() -> argparse.ArgumentParser:
    """Its words are in the language that is chosen when it is built."""
    translate_argparse()
    parser = argparse.ArgumentParser(
        "lesson-run", _USAGE, tr("Interactive computer-graphics lessons, written as short YAML files."), _examples(),
        formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False,
    )  # fmt: skip
    seconds = _between(float, 0, limits.SCRIPT_SECONDS)
    parser.add_argument("paths", nargs="*", metavar="LESSON", help=tr("a file, a folder, or a bundled lesson's name"))

    add = parser.add_argument_group(tr("any way of running")).add_argument
    add(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=tr("a variable's first value"),
    )
    add("--size", type=_size, metavar="WxH", help=tr("the canvas, in logical pixels"))
    add(
        "--lang",
        choices=["en", "zh"],
        help=tr("the language (default: the system's; English for programs and pipes)"),
    )
    add("--no-antialias", dest="antialias", action="store_false", help=tr("leave edges hard"))

    add = parser.add_argument_group(tr("with no display")).add_argument
    add("--screenshot", type=Path, metavar="FILE", help=tr("save one frame (after the script, if there is one)"))
    add("--trace", type=_pixel, metavar="X,Y", help=tr("tell why this pixel has its colour, line by line"))
    add("--time", type=seconds, metavar="SECONDS", help=tr("wait this long before the screenshot"))
    add("--script", type=Path, metavar="STEPS", help=tr("run the steps in this YAML file"))
    add("--record", type=Path, metavar="FILE", help=tr("save an animation: .gif, .webp or .png"))
    add("--duration", type=seconds, metavar="SECONDS", help=tr("its length (default: the script's, else 4)"))
    add("--fps", type=_between(int, 1, 60), metavar="N", help=tr("its frames a second (default: 25)"))
    add("--view", metavar="VIEW", help=tr("wireframe, depth, pick, target:NAME or value:NAME in place of the picture"))
    add("--out", type=Path, metavar="DIR", help=tr("where a script's screenshots, and pictures of failures, go"))

    add = parser.add_argument_group(tr("for the web")).add_argument
    add("--export", type=Path, metavar="PATH", help=tr("write a lesson as PAGE.html, or a course as a folder"))
    add(
        "--browser",
        action="store_true",
        help=tr("run --script, --screenshot, --trace or --validate in Chromium, Chrome or Edge"),
    )

    add = parser.add_argument_group(tr("checking")).add_argument
    add(
        "--validate",
        action="store_true",
        help=tr("check lessons and run their checks (default: ./lessons, else .)"),
    )
    add("--strict", action="store_true", help=tr("fail on warnings too"))
    add(
        "--changed",
        action="store_true",
        help=tr("the paths are changed files: check the lessons that they may break"),
    )
    add("--update-images", action="store_true", help=tr("write the pictures that checks expect"))
    add("--playground", action="store_true", help=tr("with --export, let readers edit whole lessons in the site"))
    add("--check", action="store_true", help=tr("grade exercises: files, or a whole class's folder or zip"))
    add("--against", metavar="PATH", help=tr("grade against your own copy of the exercise, or a folder of them"))
    add("--gradebook", type=Path, metavar="CSV", help=tr("fill in a copy of Canvas's gradebook or Moodle's worksheet"))
    add("--column", metavar="TITLE", help=tr("the Canvas assignment that gets the marks"))
    add("--handout", type=Path, nargs="?", const=True, metavar="DIR",
        help=tr('write exercises without their answers: to a folder, or with --export as pages'))  # fmt: skip
    add("--format", choices=["text", "json", "csv", "github"], help=tr("how results are printed (default: text)"))
    add(
        "--timeout",
        type=_between(float, 0.5, limits.SCRIPT_SECONDS),
        metavar="SECONDS",
        help=tr("give up on a lesson that loads or stalls this long (default: {limit:g})", limit=limits.STALL_SECONDS),
    )

    add = parser.add_argument_group(tr("the rest")).add_argument
    add("--list", action="store_true", help=tr("list the bundled course, or a folder's"))
    add("--new", type=Path, metavar="PATH", help=tr("write a starter lesson; never overwrites"))
    add(
        "--from",
        dest="source",
        metavar="LESSON",
        help=tr('copy this bundled lesson instead, "exercises", or a Shadertoy export'),
    )
    add("--schema", action="store_true", help=tr("print the JSON Schema of a lesson"))
    add("--doctor", action="store_true", help=tr("say what graphics work here"))
    add("--version", action="version", version=f"lesson-run {VERSION}", help=tr("print the version"))
    return parser


def _flag(name: str) -> str:
    return "--from" if name == "source" else f"--{name.replace('_', '-')}"


def _expanded(name: str) -> list[str]:
    """Windows' shells leave `*.yaml` to the program."""
    import glob

    return [name] if os.path.lexists(name) else sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207


def _language_for(arguments: Sequence[str] | None) -> str:
    """It is needed before the rest is parsed, since `--help` and usage errors are shown in it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    parser.add_argument("--format", nargs="?")
    options = parser.parse_known_args(arguments)[0]
    if options.lang in language.NAMES:
        return str(options.lang)
    is_read_by_a_person = sys.stdout.isatty() and sys.stderr.isatty() and options.format in (None, "text")
    return language.of_the_terminal() if is_read_by_a_person else "en"


def parse_arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    """Chooses the language too. The result's `command` names the function to run, as `module:function`."""
    language.choose(_language_for(arguments))
    parser = build_parser()
    if any(re.fullmatch(r"(--[\w-]+=)?", each) for each in (sys.argv[1:] if arguments is None else arguments)):
        parser.error(tr("an argument is empty"))  # An unset variable of the shell's must not mean this folder.
    options = parser.parse_intermixed_args(arguments)
    if isinstance(options.handout, Path) and options.export:  # With --export it names nothing, so that was a lesson.
        options.paths = [str(options.handout), *options.paths]
        options.handout = True
    if isinstance(options.handout, Path) and options.handout.suffix.lower() == ".html":
        options.export, options.handout = options.handout, True
    if options.handout is True and not options.export:
        parser.error(tr("--handout needs a folder to write, or --export"))
    options.paths = [path for name in options.paths for path in _expanded(name)]
    given = {name for name, value in vars(options).items() if value is not None and value is not False}
    chosen = [name for name in _COMMANDS if name in given]
    if len(chosen) > 1 and set(chosen) not in _MAY_COMBINE:
        parser.error(tr("{flags} do not go together", flags=all_of(map(_flag, chosen))))
    for name, commands in _NEEDS.items():
        if name in given and given.isdisjoint(commands):
            parser.error(tr("{flag} goes with {others}", flag=_flag(name), others=any_of(map(_flag, commands))))
    if options.browser and options.record:
        parser.error(tr("--browser and {flag} do not go together", flag="--record"))
    if options.trace and options.view and not options.view.startswith("target:"):
        parser.error(tr("--trace takes a pixel of the picture, or of --view target:NAME"))
    if options.trace and options.format not in (None, "text", "json"):
        parser.error(tr("--trace prints text or json"))
    options.antialias &= not options.trace
    command = chosen[0] if chosen else ""
    most = _MOST_PATHS.get(command, 1)
    if len(options.paths) > most:
        parser.error(tr('"{argument}" is one argument too many', argument=options.paths[most]))
    if not options.paths and command in ("check", "record", "script", "screenshot", "trace", "handout"):
        parser.error(tr("{flag} needs a lesson", flag=_flag(command)))
    if command == "handout" and (options.set or options.size or not options.antialias):
        parser.error(tr("a handout's files are the lesson's own, so make that change in the lesson"))
    if command == "check" and options.format == "github":
        parser.error(tr("--check prints text, json or csv"))
    if command == "validate" and options.format == "csv":
        parser.error(tr("--validate prints text, json or github"))
    options.command = _COMMANDS.get(command, "play:open_window")
    return options
