from runner.app.cli import run

run()
