PYTHON ?= python3
BIN := .venv/bin
LESSON ?=
PORT ?= 8000

.PHONY: run site test lint web words bench docs gallery

run: .venv/for-running
	@tools/install-system-packages window
	$(BIN)/lesson-run $(LESSON)

site: .venv/for-running
	@tools/install-system-packages window
	@command -v npm >/dev/null || tools/install-system-packages node
	$(BIN)/lesson-run --export site/ --playground
	@echo "The course is at http://127.0.0.1:$(PORT)/ and the playground at http://127.0.0.1:$(PORT)/playground.html"
	@$(BIN)/python -m http.server --bind 127.0.0.1 --directory site $(PORT)

test: .venv/for-developing web/node_modules
	@tools/install-system-packages window tests
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: .venv/for-developing web/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent lint

web: .venv/for-developing web/node_modules
	$(BIN)/python -m tools.write_types
	cd web && npm run --silent build

words: .venv/for-developing web/node_modules
	$(BIN)/python -m tools.words
	$(MAKE) web

bench: .venv/for-developing web/node_modules
	@tools/install-system-packages window tests
	$(BIN)/pip install --quiet --editable '.[bench]'
	$(BIN)/python -m benchmarks

docs: .venv/for-running
	$(BIN)/python -m tools.write_docs

gallery: docs
	@tools/install-system-packages window
	$(BIN)/python -m tools.draw_gallery

web/node_modules: web/package-lock.json
	@command -v npm >/dev/null || tools/install-system-packages node
	cd web && npm ci --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || tools/install-system-packages python
	$(PYTHON) -m venv .venv

.venv/for-running: pyproject.toml | $(BIN)/pip
	@echo "Installing lesson-run and its Python packages into .venv"
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/for-developing: pyproject.toml | $(BIN)/pip
	@echo "Installing lesson-run and its development packages into .venv"
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/for-running
