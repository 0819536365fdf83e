# Every target does its own set-up. `site` and `test` need only Python 3.11+; the rest, Node too.
PYTHON ?= $(firstword $(shell command -v python3) $(shell command -v python) python3)
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: site serve test lint bundles

site: $(VENV)/.has-base
	$(BIN)/python -m generator build

serve: $(VENV)/.has-base
	$(BIN)/python -m generator serve

test: $(VENV)/.has-test
	$(BIN)/python tools/ensure_browser.py
	$(BIN)/python -m pytest $(ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bundles: node_modules/.package-lock.json
	npm run --silent bundle

$(VENV)/.has-%: pyproject.toml
	"$(PYTHON)" tools/set_up.py $(VENV) $(filter-out base,$*)
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
