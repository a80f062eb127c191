"""Where lesson-run keeps what it can always get or make again."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("LESSON_RUN_CACHE") or user_cache_path("lesson-run", appauthor=False))
