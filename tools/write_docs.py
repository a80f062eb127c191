"""Rewrites what stands between `<!-- generated: NAME -->` and `<!-- end -->` in the docs."""

import csv
import json
import re
import statistics
from itertools import chain
from pathlib import Path

import yaml

from runner.compile.expr.functions import FUNCTIONS
from runner.compile.load import load
from runner.jobs.courses.course import load_course
from runner.jobs.schema import fields_of
from runner.source import bundled, limits
from runner.spec import (
    animation,
    articles,
    cameras,
    controls,
    course,
    drawing,
    events,
    exercises,
    functions,
    geometry,
    lesson,
    objects,
    passes,
    steps,
    textures,
    translations,
)

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def table(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def rows_of(model):
    """Maps each key of a model to its default and its meaning."""
    schema, rows = fields_of(model), {}
    for name, field in schema["properties"].items():
        default = f"`{json.dumps(field['default']).strip(chr(34))}`" if "default" in field else ""
        allowed = ", ".join(f"`{each}`" for each in field.get("enum", field.get("anyOf", [{}])[0].get("enum", [])))
        meaning = field["description"] + (f" Values: {allowed}." if "," in allowed else "")
        rows[name] = "required" if name in schema["required"] else default, meaning
    return rows


def keys(model, without=(), remark=""):
    rows = [[f"`{name}`", *row] for name, row in rows_of(model).items() if name not in without]
    if any(default for _, default, _ in rows):
        listed = table(["key", "default", "meaning"], rows)
    else:
        listed = table(["key", "meaning"], [[name, meaning] for name, _, meaning in rows]) if rows else ""
    return "\n\n".join(filter(None, [fields_of(model)["description"], remark, listed]))


def in_words(names):
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last


def variants(union):
    """A key that an earlier variant has too is described only there."""
    described_by, sections = {}, []
    for variant, model in union.variants.items():
        shared = {}
        for name, row in rows_of(model).items():
            if (first := described_by.setdefault((name, row), variant)) != variant:
                shared.setdefault(first, []).append(name)
        likes = [f"{in_words(names)} as [`{first}`](#{first}) does" for first, names in shared.items()]
        remark = f"It takes {', and '.join(likes)}." if likes else ""
        sections.append(f"### `{variant}`\n\n{keys(model, [*chain(*shared.values())], remark)}")
    return "\n\n".join(sections)


def limits_table():
    rows = [
        ["nesting of objects, of the YAML within an object, or of an expression", f"{limits.NESTING} levels"],
        ["YAML values, counting what aliases stand for", f"{limits.YAML_VALUES:,}"],
        ["characters in a file, or in what its aliases stand for", f"{limits.YAML_CHARACTERS:,}"],
        ["mappings that aliases stand for", f"{limits.ALIASED_MAPPINGS:,}"],
        ["objects, counting every copy", f"{limits.OBJECTS:,}"],
        ["objects times the passes that draw them, with a `repeat` as one", f"{limits.DRAWS:,}"],
        ["uniform values, counting each object and pass", f"{limits.UNIFORM_VALUES:,}"],
        ["items of a list, counting a list for each copy that reads it", f"{limits.LIST_ITEMS:,}"],
        ["triangles in all distinct geometries", f"{limits.TRIANGLES:,}"],
        ["rows of the attributes added to shapes and models", f"{limits.ATTRIBUTE_ROWS:,}"],
        [
            "all textures, at 4 bytes a texel, or 8 or 16 in floats, and 4 more in a target",
            f"{limits.TEXTURE_MEGABYTES:,} MB",
        ],
        ["`count`, `instances` or computed texels, counting every copy", f"{limits.COMPUTED_ROWS:,}"],
        ["joints of animated models, counting each copy that has its own pose", f"{limits.JOINTS:,}"],
        ["keyframes, joints and morphed vertices of those models and copies", f"{limits.MOTION_ROWS:,}"],
        ["`substeps`", f"{limits.SUBSTEPS:,}"],
        ["calls of the lesson's `functions`, counting those inside others", f"{limits.FUNCTION_CALLS:,}"],
        ["an attribute's `file`", f"{limits.TABLE_MEGABYTES} MB and {limits.COMPUTED_ROWS:,} rows"],
        ["`triangles` of a texture", f"{limits.TEXTURE_TRIANGLES:,}"],
        ["layers of a texture", f"{limits.TEXTURE_LAYERS}"],
        ["colour targets of one pass", f"{limits.OUTPUTS}"],
        ["attributes in one pass's `feedback`", f"{limits.CAPTURED}"],
        ["a first value of an integer attribute", f"±{limits.WHOLE_ATTRIBUTE:,}"],
        ["objects' `text`s, counting every copy and viewport", f"{limits.LABELS:,}"],
        ["runs of an `every` pass in a second", f"{1 / limits.SHORTEST_PERIOD:,.0f}"],
        ["what macros and repeated includes add to a shader", f"{limits.SHADER_GROWTH:,} characters"],
        ["nesting of a shader's includes, macro calls or `#if` conditions", f"{limits.SHADER_NESTING} levels"],
        ["errors reported for one lesson", f"{limits.ERRORS}"],
        ["figures, tries and questions in one article", f"{limits.DIRECTIVES}"],
        ["a formula", f"{limits.FORMULA_CHARACTERS:,} characters, and {limits.FORMULA_EMS} em a side"],
        ["parts of a formula, once its macros are expanded", f"{limits.FORMULA_PARTS:,}"],
        ["`segments`, or the shapes that its controls can ask for", f"{limits.SEGMENTS:,}"],
        ["characters of a texture's `text`", f"{limits.LETTERS:,}"],
        ["a side of the canvas or of a target", f"{limits.CANVAS_SIDE:,} pixels"],
        ["an image", f"{limits.IMAGE_PIXELS:,} pixels"],
        ["the waits of one script or check", f"{limits.SCRIPT_SECONDS:,} seconds"],
        ["a class's zip, unpacked", f"{limits.ZIP_MEGABYTES:,} MB in {limits.ZIP_FILES:,} files"],
        ["one student's zip", f"{limits.STUDENT_SHARE:.0%} of that"],
        ["zips inside zips", f"{limits.ZIP_DEPTH} levels"],
        ["draws that the WebGL tab writes out", f"{limits.LISTED_DRAWS}"],
        ["all frames of a recording", f"{limits.RECORDED_PIXELS:,} pixels"],
        [
            "loading, or drawing with no progress, in `--validate` and `--check`",
            f"{limits.STALL_SECONDS:g} seconds, or `--timeout`",
        ],
    ]
    return table(["what", "at most"], rows)


def gallery():
    sections = []
    for title, entries in load_course(bundled.LESSONS).chapters.items():
        cells = []
        for entry in entries:
            name = entry.path.relative_to(bundled.LESSONS).with_suffix("").as_posix()
            cells.append(f"[![](gallery/{name}.webp)<br>{entry.title}](../lessons/{name}.yaml)<br>`{name}`")
        rows = [[*cells[start : start + 3], "", ""][:3] for start in range(0, len(cells), 3)]
        sections.append(f"## {title}\n\n{table([''] * 3, rows)}")
    return "\n\n".join(sections)


def length_of(name):
    plan = load(bundled.lessons()[name])
    text = re.sub(r"(?m)^(description|article|translations|checks):.*\n((  .*)?\n)*|^\s*#.*", "", plan.source.text)
    code = [shader.code for shader in plan.shaders if shader.file and not shader.is_default]
    return sum(bool(line.strip()) for line in "\n".join([text, *code]).splitlines())


def lengths(originals="original-lines.tsv"):
    """Gives, for each lesson that has an original, its own number of lines and the original's."""
    with (ROOT / "tools" / originals).open() as file:
        return [(length_of(name), int(lines)) for name, lines in list(csv.reader(file, delimiter="\t"))[1:]]


def median_length(originals, what):
    pairs = lengths(originals)
    ours, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
    share = statistics.median(own / original for own, original in pairs)
    return (
        f"Of the {len(pairs)} lessons that redraw {what}, the median is **{share:.0%}** as long as"
        f" its original. The median lengths are {ours:g} and {theirs:g} lines."
    )


PARTS = {
    "lesson": lambda: keys(lesson.Lesson, without=rows_of(objects.Body)),
    "variant": lambda: keys(articles.Variation),
    "figure": lambda: keys(articles.Figure, without=rows_of(articles.Variation)),
    "try": lambda: keys(articles.Try, without=rows_of(articles.Variation)),
    "question": lambda: f"{keys(articles.Question)}\n\n{keys(articles.Choice)}",
    "canvas": lambda: keys(lesson.Canvas),
    "object": lambda: keys(objects.Object),
    "shaders": lambda: keys(objects.Shaders),
    "draw": lambda: keys(drawing.DrawState),
    "blend": lambda: keys(drawing.Blend),
    "stencil": lambda: keys(drawing.Stencil),
    "function": lambda: keys(functions.Function),
    "clear": lambda: keys(passes.Clear),
    "geometry": lambda: keys(geometry.Geometry),
    "animation": lambda: keys(animation.Animation),
    "attribute": lambda: keys(geometry.Attribute),
    "events": lambda: f"{keys(events.Events)}\n\n{keys(events.Handler)}",
    "interactions": lambda: variants(objects.Interaction),
    "cameras": lambda: variants(cameras.Camera),
    "texture": lambda: keys(textures.Texture),
    "pass": lambda: keys(passes.Pass, without=rows_of(objects.Drawn)),
    "controls": lambda: variants(controls.Control),
    "check": lambda: keys(steps.Check),
    "step": lambda: keys(steps.Step),
    "expect": lambda: keys(steps.Expect),
    "exercise": lambda: keys(exercises.Exercise),
    "part": lambda: keys(exercises.Part),
    "mistake": lambda: keys(exercises.Mistake),
    "translation": lambda: keys(translations.Translation),
    "course": lambda: f"{keys(course.Course)}\n\n{keys(course.Chapter)}",
    "functions": lambda: ", ".join(f"`{function.usage}`".replace(" or ", "` or `") for function in FUNCTIONS.values()),
    "limits": limits_table,
    "gallery": gallery,
    "length": lambda: "\n".join(
        [
            median_length("original-lines.tsv", "a published WebGL example"),
            median_length("original-lines-webgl2.tsv", "a WebGL 2 program written for this project"),
        ]
    ),
}


def refreshed(text):
    return re.sub(
        r"(<!-- generated: (\w+) -->\n).*?(?=<!-- end -->)", lambda at: f"{at[1]}{PARTS[at[2]]()}\n", text, flags=re.S
    )


def course_of_exercises():
    """The exercises' own `course.yaml`, which `--new --from exercises` copies, follows the whole course's."""
    whole = yaml.safe_load((bundled.LESSONS / "course.yaml").read_text(encoding="utf-8"))
    chapters = [
        {"title": chapter["title"], "lessons": names}
        for chapter in whole["chapters"]
        if (names := [name.removeprefix("exercises/") for name in chapter["lessons"] if "/" in name])
    ]
    words = {chapter["title"]: whole["translations"]["zh"]["words"][chapter["title"]] for chapter in chapters}
    lists = yaml.dump({"title": "Exercises", "chapters": chapters}, sort_keys=False, default_flow_style=None, width=110)
    return lists + yaml.dump(
        {"translations": {"zh": {"title": "练习", "words": words}}}, allow_unicode=True, sort_keys=False
    )


if __name__ == "__main__":
    (bundled.EXERCISES / "course.yaml").write_text(course_of_exercises(), encoding="utf-8")
    for page in PAGES:
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
