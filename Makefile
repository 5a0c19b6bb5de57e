# Each target installs what it needs into .venv, so Python 3.11+ and make are enough.
# ARGS goes to the target's program: make test ARGS="-n 2 -k mysql"

PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test quick lint docs bench

demo: .venv/installed-core
	@echo "To put sqltree on your PATH:  . $(BIN)/activate"
	$(BIN)/sqltree demo $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -ra $(ARGS)

quick: .venv/installed-dev
	$(BIN)/pytest --quick -n 2 $(ARGS)

docs: .venv/installed-dev
	$(BIN)/python -m tests.support.reference >docs/reference/options.md

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-benchmarks
	$(BIN)/python -m benchmarks.student_terms $(ARGS)

# pip rather than python marks a finished venv: a failed attempt leaves python behind.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("sqltree needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed-core: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
