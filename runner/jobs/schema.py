"""The JSON Schema of a lesson, generated from the models."""

import inspect
from collections.abc import Iterator
from typing import Any

from runner.compile.modes import all_modes
from runner.spec.base import Section
from runner.spec.lesson import FORMAT, Lesson
from runner.spec.values import Schema
from runner.spec.variants import Variants

all_modes()  # This adds their models.


def _models(base: type[Section] = Section) -> Iterator[type[Section]]:
    for model in base.__subclasses__():
        yield model
        yield from _models(model)


def fields_of(model: type[Section]) -> Schema:
    """Gives the schema of a model's mapping form. Other models in it appear as {"$model": name}."""
    own = model.model_json_schema()
    properties = {name: _without_null(field) for name, field in own.get("properties", {}).items()}
    described = {"type": "object", "description": inspect.cleandoc(model.__doc__ or ""), "properties": properties}
    return {**described, "required": own.get("required", []), "additionalProperties": False}


def _without_null(field: Schema) -> Schema:
    """None is how a model says "left out"; a lesson never writes it."""
    kept = {
        key: value
        for key, value in field.items()
        if key != "title" and not (key == "default" and value in (None, [], ""))
    }
    options = [option for option in kept.pop("anyOf", []) if option != {"type": "null"}]
    return kept | ({"anyOf": options} if len(options) > 1 else options[0] if options else {})


def _all_forms(model: type[Section]) -> Schema:
    if issubclass(model, Variants):
        forms = [_tagged(variant, model) for variant in model.variants.values()]
        return {"anyOf": [*forms, *([{"enum": list(model.variants)}] if model.shorthand else [])]}
    mapping = fields_of(model)
    return (
        {"anyOf": [mapping, model.short_schema or mapping["properties"][model.shorthand]]}
        if model.shorthand
        else mapping
    )


def _tagged(variant: type[Variants], union: type[Variants]) -> Schema:
    schema = fields_of(variant)
    schema["properties"][union.tag] = {"const": variant.variant, "description": schema["description"]}
    schema["required"] += [] if variant.variant == union.default_variant else [union.tag]
    return schema


def lesson_schema() -> Schema:
    models = {model.__name__: model for model in _models()}
    definitions = dict[str, Schema]()

    def linked(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(linked, part))
        if not isinstance(part, dict):
            return part
        name = part.get("$model")
        rest = {key: linked(value) for key, value in part.items() if key != "$model"}
        if name and name not in definitions:
            definitions[name] = {}  # Objects hold objects.
            definitions[name] = linked(_all_forms(models[name]))
        return {**rest, "allOf": [{"$ref": f"#/definitions/{name}"}]} if name else rest

    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"lesson-run lesson, format {FORMAT}"}
    return {**head, **linked(_all_forms(Lesson)), "definitions": definitions}
