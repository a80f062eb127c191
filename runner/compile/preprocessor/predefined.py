"""The macros that a shader starts with. They follow from its version alone, and never from the driver."""

EXTENSIONS = {"GL_OES_standard_derivatives", "GL_EXT_shader_texture_lod", "GL_EXT_frag_depth", "GL_EXT_draw_buffers"}


def predefined(version: str) -> dict[str, str]:
    number, _, profile = version.partition(" ")
    if number == "100" or profile == "es":
        names = ["GL_ES", "GL_FRAGMENT_PRECISION_HIGH", *sorted(EXTENSIONS if number == "100" else ())]
    else:
        names = [f"GL_{profile or 'core'}_profile"] if number >= "150" else []
        names += ["GL_FRAGMENT_PRECISION_HIGH"] if number >= "130" else []
    return {"__VERSION__": number, "__FILE__": "0", **dict.fromkeys(names, "1")}
