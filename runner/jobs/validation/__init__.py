"""What `--validate` and `--export` do with one lesson. It runs in a worker, which a driver may crash or hang."""
