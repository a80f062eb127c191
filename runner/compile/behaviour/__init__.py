"""What changes a lesson's variables: its controls, its events, its steps and `--set`."""
