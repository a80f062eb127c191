"""`--validate` and `--check`. Each lesson runs in a worker process, which a driver may crash or hang."""
