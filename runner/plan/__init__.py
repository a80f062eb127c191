"""A lesson made ready, once: names resolved, expressions typed, files read. It never changes after that."""
