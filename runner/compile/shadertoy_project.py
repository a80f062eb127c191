"""A whole Shadertoy project, written out as a lesson. Each tab is a pass, and each input a texture."""

import re
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from runner.source.diagnostic import LessonError, Report
from runner.source.files import Folder
from runner.source.keys import KEYS
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Source
from runner.spec.shadertoy import Input, Sampler, Tab, read_project

Keys = dict[str, Any]

_DRAWN = ("buffer", "cubemap", "image")  # The tabs of these types run in this order.
_TARGETS: dict[str, Keys] = {
    "buffer": {"size": "canvas", "format": "rgba32f"},
    "cubemap": {"size": [1024, 1024], "type": "cube", "format": "rgba16f"},
}
_BLANKS: dict[str, Keys] = {
    "cubemap": {"size": [1, 1], "type": "cube"},
    "volume": {"size": [1, 1, 1], "color": "black"},
}
_CODES = {
    "Backspace": 8,
    "Enter": 13,
    "Shift": 16,
    "Escape": 27,
    "Space": 32,
    "Left": 37,
    "Up": 38,
    "Right": 39,
    "Down": 40,
}
_KEYBOARD = f"""// A column for each key's code. Its rows say that it is down, has just gone down, and is toggled.
uniform bool u_held[{len(KEYS)}];
const int CODES[] = int[]({", ".join(str(_CODES.get(key) or ord(key)) for key in KEYS)});

void mainImage(out vec4 color, in vec2 at) {{
  bool down = false;
  for (int i = 0; i < {len(KEYS)}; i++) down = down || (u_held[i] && CODES[i] == int(at.x));
  bool pressed = down && texelFetch(iChannel0, ivec2(at.x, 0), 0).r < 0.5;
  bool toggled = pressed != (texelFetch(iChannel0, ivec2(at.x, 2), 0).r > 0.5);
  color = vec4(at.y < 1.0 ? down : at.y < 2.0 ? pressed : toggled, 0, 0, 1);
}}
"""
_FACES = """
// The pass looks six ways from the middle of a cube.
in vec3 v_position;
void mainImage(out vec4 color, in vec2 at) { mainCubemap(color, at, vec3(0), normalize(v_position)); }
"""
_COPIES = {
    "buffer": "void mainImage(out vec4 color, in vec2 at) { color = texelFetch(iChannel0, ivec2(at), 0); }",
    "cubemap": "in vec3 v_position; void mainImage(out vec4 c, in vec2 at) { c = texture(iChannel0, v_position); }",
}


class _Writer(yaml.SafeDumper):
    """Writes code as blocks, and names with an anchor the code that several passes have."""

    def ignore_aliases(self, data: Any) -> bool:
        return not (isinstance(data, str) and "\n" in data)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _printable(text: str) -> str:
    """The text as a YAML block can hold it, with the same lines."""
    lines = ("".join(each if each.isprintable() else " " for each in line.expandtabs(4)) for line in text.split("\n"))
    return "\n".join(line.rstrip() for line in lines).rstrip()


def _code_of(tab: Tab) -> str:
    return f"// {' '.join(_printable(tab.name or tab.type).split())}\n{_printable(tab.code)}\n"


def _as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>$#|{}&~]", lambda sign: f"&#{ord(sign[0])};", _printable(text))


def _sampling(sampler: Sampler) -> Keys:
    filters: dict[str, Keys] = {"linear": {}, "mipmap": {"mipmaps": True}}
    return filters.get(sampler.filter, {"filter": "nearest"}) | {"wrap": sampler.wrap}


class ProjectLesson:
    """`text` is the lesson, and `files` are the images that it names, all of which lie beside the export."""

    def __init__(self, source: Source, folder: Folder, report: Report) -> None:
        self._source, self._folder, self._report = source, folder, report
        self.files: list[Path] = []
        self._textures: dict[str, Keys] = {}
        self._copies: list[tuple[Tab, str]] = []  # A target has one way of being sampled, so each other way has a copy.
        project = read_project(source)
        tabs = [tab for tab in project.renderpass if tab.type in _DRAWN]
        self._tabs = sorted(tabs, key=lambda tab: (_DRAWN.index(tab.type), tab.name[-1:]))
        for tab in project.renderpass:
            if tab.type not in (*_DRAWN, "common"):
                message = Message(
                    'the tab "{name}" is left out, since a lesson has no sound', name=tab.name or tab.type
                )
                self._note(tab.type, message, None)
        common = "".join(_code_of(tab) for tab in project.renderpass if tab.type == "common" and tab.code.strip())
        by = project.info.username and f"— {project.info.username}"
        passes = self._passes({"common": common} if common else {})
        shapes = [{"name": "flat", "geometry": "quad"}, {"name": "around", "geometry": "cube"}]
        has_cube = any(tab.type == "cubemap" for tab in tabs)
        lesson = {
            "title": " ".join(_printable(project.info.name).split()),
            "description": _as_markdown("\n\n".join(filter(None, [project.info.description, by]))),
            "canvas": {"size": [800, 450], "antialias": False},
            **({"camera": "none", "objects": shapes} if has_cube else {"geometry": "quad"}),
            "silence": ["blank"] * any("every" in each for each in passes),  # Timed buffers are empty at time 0.
            "textures": self._textures,
            "passes": passes if has_cube else [{k: v for k, v in each.items() if k != "objects"} for each in passes],
        }
        written = {key: value for key, value in lesson.items() if value}
        self.text = yaml.dump(written, None, _Writer, allow_unicode=True, sort_keys=False, default_flow_style=None)

    def _note(self, word: str, message: Message, hint: Message | None) -> None:
        place = self._source.place_at(max(self._source.text.find(f'{word}"'), 0), len(word))
        self._report.warn("passed-over", place, message, hint)

    def _target_of(self, tab: Tab) -> str:
        number = [each for each in self._tabs if each.type == tab.type].index(tab)
        letter = tab.name[-1].lower() if re.fullmatch(r".* [A-D]", tab.name) else number
        return f"{tab.type.removesuffix('map')}_{letter}"

    def _drawer_of(self, given: Input) -> Tab | None:
        fitting = (tab for tab in self._tabs if tab.type == given.type)
        return next((tab for tab in fitting if any(each.id == given.id for each in tab.outputs)), None)

    def _passes(self, common: Keys) -> list[Keys]:
        """Tabs that build on the last frame run by the clock, so that they go at one speed on every machine.

        One that reads only images has nothing to catch up on, and so runs once for each frame.
        """
        channels = [{f"iChannel{each.channel}": self._texture(each) for each in tab.inputs} for tab in self._tabs]
        has_keys = "keyboard" in self._textures
        has_memory = any(
            self._drawer_of(each) in self._tabs[at:] for at, tab in enumerate(self._tabs) for each in tab.inputs
        )
        changing = {name for name in self._textures if not name.startswith(("image", "blank"))}

        def drawing(type: str, target: str, uniforms: Keys, **shaders: str) -> Keys:
            is_timed = (has_keys or has_memory) and not changing.isdisjoint(map(str, uniforms.values()))
            return {
                **({"target": target} if target else {}),
                **({"every": "1/60"} if target and is_timed else {}),
                "objects": ["around" if type == "cubemap" else "flat"],
                **({"uniforms": uniforms} if uniforms else {}),
                "shaders": shaders,
            }

        keys = {"iChannel0": "keyboard", "u_held": [f"held({key})" for key in KEYS]}
        passes = [drawing("buffer", "keyboard", keys, fragment=_KEYBOARD)] if has_keys else []
        for tab, uniforms in zip(self._tabs, channels, strict=True):
            target = "" if tab.type == "image" else self._target_of(tab)
            if target:
                self._textures.setdefault(target, dict(_TARGETS[tab.type]))
            code = _code_of(tab) + _FACES * (tab.type == "cubemap")
            passes.append(drawing(tab.type, target, uniforms, **common, fragment=code))
            copies = (name for original, name in self._copies if original is tab)
            passes += [drawing(tab.type, name, {"iChannel0": target}, fragment=_COPIES[tab.type]) for name in copies]
        # A cube that reads no other tab goes first, where it is drawn only once if it never changes.
        cubes = [each for each in passes if each["objects"] == ["around"]]
        is_apart = cubes and changing.isdisjoint(cubes[0].get("uniforms", {}).values())
        return cubes + [each for each in passes if each not in cubes] if is_apart else passes

    def _named(self, stem: str, keys: Keys) -> str:
        """The name of a texture with these keys, which is added unless there is one."""
        name, number = stem, 1
        while self._textures.setdefault(name, keys) != keys:
            name = f"{stem}_{(number := number + 1)}"
        return name

    def _texture(self, given: Input) -> str:
        if given.type == "keyboard":
            return self._named("keyboard", {"size": [256, 3], "filter": "nearest"})
        if tab := self._drawer_of(given):
            name = self._named(target := self._target_of(tab), _TARGETS[tab.type] | _sampling(given.sampler))
            if name != target and (tab, name) not in self._copies:
                self._copies.append((tab, name))
            return name
        if files := self._images(given):
            keys: Keys = {"cube": files} if given.type == "cubemap" else {"file": files[0]}
            keys |= {"flip_y": given.sampler.vflip, **({"format": "srgb8"} if given.sampler.srgb else {})}
            return self._named("image", keys | _sampling(given.sampler))
        return self._named("blank", _BLANKS.get(given.type, {"size": [1, 1], "color": "black"}))

    def _images(self, given: Input) -> list[str]:
        """An export names its images and does not hold them. A cube's other faces have _1 to _5 after the name."""
        first = PurePosixPath(given.filepath.replace("\\", "/"))
        if given.type not in ("texture", "cubemap") or "previz" in first.parts or not first.name:
            message = Message(
                "the {type} of iChannel{number} is not in the export, so it is black",
                type=given.type,
                number=given.channel,
            )
            self._note(given.type, message, None)
            return []
        others = [f"{first.stem}_{face}{first.suffix}" for face in range(1, 6) if given.type == "cubemap"]
        for name in (names := [first.name, *others]):
            try:
                self.files.append(self._folder.find(Scalar(name)))
            except LessonError:
                message = Message(
                    'the image "{name}" is not in the export, so iChannel{number} is black',
                    name=name,
                    number=given.channel,
                )
                hint = Message("save {path} from Shadertoy beside the export", path=first.parent / name)
                self._note(first.name, message, hint)
                return []
        return names
