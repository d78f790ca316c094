PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench docs starter

demo: .venv/ready
	$(BIN)/stare build-pdf starter -o out

test: lint
	$(BIN)/pytest -n auto

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/ready
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	$(BIN)/python -m benchmarks

docs: .venv/ready
	$(BIN)/python docs/generate.py

starter: .venv/ready
	$(BIN)/stare generate -o decks/starter --seed 1 --force
	$(BIN)/python docs/illustrate.py

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev,heic]'
	touch $@
