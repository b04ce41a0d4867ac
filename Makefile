# Needs only Python 3.11 or later. docs/contributing.md describes each target.

PYTHON ?= python3
JOBS ?= 3
ARGS ?=

BIN := .venv/bin
PIP_INSTALL := $(BIN)/python -m pip install -qq --disable-pip-version-check --constraint constraints.txt
CLIENT := $(BIN)/python scripts/web_client.py
VENV_PACKAGE = $$($(PYTHON) -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')

# The tests start hundreds of Python processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run install test lint format bench pins pin-release client

help:
	@echo "make run      install, then serve the site (ARGS='--port 8080')"
	@echo "make install  set up .venv with the development tools, and build the client"
	@echo "make test     install, then run every test (ARGS='tests/engine')"
	@echo "make lint     check style, types and the direction of imports"
	@echo "make format   fix what the linters can fix"
	@echo "make bench    run the benchmarks (ARGS='--help')"
	@echo "make pins     update constraints.txt (ARGS='--upgrade')"
	@echo "make pin-release COMMIT=...  keep a release's data and answers as test fixtures"

run: client
	$(BIN)/jare serve $(ARGS)

install: .venv/.development client

test: install
	@$(BIN)/python -m scripts.system_packages
	@echo quit | $(BIN)/jare engine  # compiles the search once, and not in every test's worker
	$(if $(filter tests%,$(ARGS)),,$(CLIENT) npm test --silent)
	$(BIN)/python -m pytest -n $(JOBS) $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy
	$(BIN)/python scripts/generate_client_types.py --check
	$(CLIENT) npm run --silent check
	$(CLIENT) npm run --silent check-browsers
	$(CLIENT) npm exec -- biome check --config-path . ../benchmarks/load/peer/server.cjs

format: install
	$(BIN)/ruff check --fix --exit-zero --quiet .
	$(BIN)/ruff format .
	$(CLIENT) npm run --silent format

bench: install
	@$(BIN)/python -m scripts.system_packages
	$(BIN)/python -m benchmarks $(ARGS)

pins: $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet \
		--no-annotate --custom-compile-command "make pins" --output-file constraints.txt $(ARGS)

pin-release: install
	@$(BIN)/python -m scripts.system_packages
	$(BIN)/python -m scripts.pin_release $(COMMIT) $(ARGS)

client: .venv/.runtime
	@$(CLIENT) build

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Jare needs Python 3.11 or later: try make PYTHON=python3.11")'
	@if $(PYTHON) -c 'import ensurepip' 2>/dev/null; then :; \
	elif ! command -v apt-get >/dev/null; then \
		echo "This Python cannot make a .venv: install the package that has its ensurepip module"; exit 1; \
	elif [ "$$(id -u)" != 0 ]; then \
		echo "This Python cannot make a .venv: run sudo apt-get install $(VENV_PACKAGE)"; exit 1; \
	else apt-get -qq update && apt-get -qq install --yes $(VENV_PACKAGE); fi
	$(PYTHON) -m venv .venv

# Building in .venv, not in isolation, pins the build tools and fetches a packaged Node.js once.
.venv/.runtime: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Jare into .venv, which takes about a minute the first time"
	@$(PIP_INSTALL) hatchling editables
	@$(PIP_INSTALL) --no-build-isolation --editable .
	@touch $@

.venv/.development: .venv/.runtime | client
	@echo "Installing the development tools"
	@$(PIP_INSTALL) --no-build-isolation --editable '.[dev]'
	@touch $@
