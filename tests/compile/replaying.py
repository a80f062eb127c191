"""Compiles and links lessons from recorded answers, with nothing that a page under Pyodide would lack."""

import hashlib
import json
import pickle
import sys
from pathlib import Path

ABSENT = ("vispy", "PySide6", "OpenGL", "PIL", "quickjs", "mapbox_earcut", "psutil", "rich", "yaml._yaml")
ABSENT += ("OpenEXR", "DracoPy", "runner.player", "runner.jobs", "runner.app")
FORBIDDEN = ("subprocess.Popen", "os.fork", "os.posix_spawn", "os.exec", "os.system", "_thread.start_new_thread")


class Recording:
    """Stands at both seams. With no `assets` and `ask` behind it, it can only repeat what they once said."""

    def __init__(self, answers, assets=None, ask=None):
        self.answers, self._assets, self._ask = answers, assets, ask

    def _answer(self, question, find):
        if question not in self.answers:
            self.answers[question] = find()
        return self.answers[question]

    def ask(self, pipeline):
        return self._answer(pipeline, lambda: self._ask(pipeline))

    def decoded_bytes(self, image, place):
        return self._answer(("bytes", image), lambda: self._assets.decoded_bytes(image, place))

    def pixels(self, image, place, **how):
        return self._answer(("pixels", image, *sorted(how.items())), lambda: self._assets.pixels(image, place, **how))

    def lettering(self, text, size, place):
        return self._answer(("lettering", text, size), lambda: self._assets.lettering(text, size, place))

    def model(self, file):
        return self._answer(("model", file.path), lambda: self._assets.model(file))


def digests(dialect, recording):
    """A hash of each bundled lesson's program, as a page gets it."""
    from runner.compile.link.web import link_for_the_web
    from runner.compile.load import load
    from runner.program.wire import to_wire
    from runner.source import bundled

    def digest(path):
        document, buffers = to_wire(link_for_the_web(load(path, assets=recording), dialect, recording.ask).program)
        return hashlib.sha256(json.dumps(document, sort_keys=True).encode() + b"".join(buffers)).hexdigest()

    return {name: digest(path) for name, path in bundled.lessons().items()}


def refuse(event, _arguments):
    if event in FORBIDDEN:
        raise RuntimeError(f"the compiler asked for {event}")


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(ABSENT))
    sys.addaudithook(refuse)
    dialect, answers = pickle.loads(Path(sys.argv[1]).read_bytes())
    print(json.dumps(digests(dialect, Recording(answers))))
