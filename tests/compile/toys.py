"""Projects in the form that Shadertoy exports."""

import json


def tab(name, body, *inputs):
    type = {"Cube": "cubemap"}.get(name.split()[0], name.split()[0].lower())
    head = (
        "mainCubemap(out vec4 o, vec2 at, vec3 from, vec3 way)"
        if type == "cubemap"
        else "mainImage(out vec4 o, vec2 at)"
    )
    code = body if type == "common" else f"void {head}\r\n{{ \r\n\t{body}\r\n}}"
    inputs = [{**each, "channel": number} for number, each in enumerate(inputs)]
    return {"name": name, "type": type, "code": code, "inputs": inputs, "outputs": [{"id": name, "channel": 0}]}


def given(type, id="other", filepath="/media/previz/buffer00.png", **sampler):
    usual = {"filter": "linear", "wrap": "clamp", "vflip": "true", "srgb": "false", "internal": "byte"}
    return {"type": type, "id": id, "filepath": filepath, "sampler": usual | sampler}


def project(*tabs):
    info = {"name": "A toy", "username": "Student A", "description": "It costs $1 or [url]2$."}
    return json.dumps({"ver": "0.1", "info": info, "renderpass": tabs}, indent=1)


# Red counts the frames in tenths, green is whether A is toggled, and blue is read from the top of a cube.
WHOLE = project(
    tab(
        "Image",
        "o = vec4(first(iChannel0) * TENTH, texelFetch(iChannel1, ivec2(65, 2), 0).r, texture(iChannel2, UP).y, 1);",
        given("buffer", "Buffer B"),
        given("keyboard"),
        given("cubemap", "Cube A"),
    ),
    tab("Buffer B", "o = vec4(first(iChannel0));", given("buffer", "Buffer A")),
    tab("Buffer A", "o = vec4(iFrame == 0 ? 1.0 : first(iChannel0) + 1.0);", given("buffer", "Buffer A")),
    tab("Cube A", "o = vec4(way, 1);"),
    tab(
        "Common",
        "#define TENTH 0.1\n#define UP vec3(0, 3, 4)\nfloat first(sampler2D s) { return texture(s, vec2(0)).r; }",
    ),
)
