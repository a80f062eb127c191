"""A project as Shadertoy exports it. Its API calls two keys by other names than its site does."""

import json
from typing import Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.place import Place, Source


class _Exported(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Sampler(_Exported):
    filter: Literal["none", "nearest", "linear", "mipmap"] = "linear"
    wrap: Literal["clamp", "repeat"] = "clamp"
    vflip: bool = False
    srgb: bool = False


class Input(_Exported):
    id: str = ""
    channel: int = Field(ge=0, le=3)
    type: str = Field(validation_alias=AliasChoices("type", "ctype"))
    filepath: str = Field("", validation_alias=AliasChoices("filepath", "src"))
    sampler: Sampler = Sampler()


class Output(_Exported):
    id: str


class Tab(_Exported):
    type: str
    name: str = ""
    code: str
    inputs: tuple[Input, ...] = Field((), max_length=4)
    outputs: tuple[Output, ...] = ()


class Info(_Exported):
    name: str = ""
    username: str = ""
    description: str = ""


class Project(_Exported):
    info: Info = Info()
    renderpass: tuple[Tab, ...] = Field(max_length=8)


def read_project(source: Source) -> Project:
    hint = Message("export it from Shadertoy again")
    try:
        data = json.loads(source.text, strict=False)
    except (ValueError, RecursionError) as error:
        place = source.place_at(getattr(error, "pos", 0))
        raise fault("wrong-value", place, Message("this JSON is damaged or cut short"), hint) from None
    data = data.get("Shader", data.get("shaders", data)) if isinstance(data, dict) else data
    if isinstance(data, list) and len(data) != 1:
        message = Message("this export holds {count} projects", count=len(data))
        raise fault("wrong-value", Place(source), message, Message("export one by itself"))
    try:
        project = Project.model_validate(data[0] if isinstance(data, list) else data)
    except ValidationError as error:
        key = ".".join(map(str, error.errors()[0]["loc"])) or "renderpass"
        message = Message('"{key}" is not as Shadertoy writes it', key=key)
        raise fault("wrong-value", Place(source), message, hint) from None
    if sum(tab.type == "image" for tab in project.renderpass) != 1:
        raise fault("wrong-value", Place(source), Message("a Shadertoy project has one Image tab"), hint)
    return project
