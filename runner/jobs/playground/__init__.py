"""The compiler for a browser: what `--playground` adds to a site."""
