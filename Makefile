PYTHON ?= python3
BIN := .venv/bin
KERNELS := $(shell find engines -name '*.pyx' -o -name '*.pxi')

.PHONY: play serve test lint reference

play: .venv/.play
	@$(BIN)/parlour --saves saves

# For other addresses than this machine's own: make serve LISTEN=0.0.0.0:2222
serve: .venv/.serve
	@$(BIN)/parlour serve $(if $(LISTEN),--listen $(LISTEN))

test: .venv/.test
	$(BIN)/pytest -n auto -ra

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint $(KERNELS)
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

# The checks against public data; docs/testing.md says what PARLOUR_DATA must hold.
reference: .venv/.test
	$(BIN)/pytest -n auto -m reference

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Parlour needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml setup.py $(KERNELS) | $(BIN)/pip
	@echo "Compiling the computer players. This takes a minute or two, and only the first time."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.serve .venv/.test .venv/.lint: .venv/.%: pyproject.toml setup.py $(KERNELS) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
