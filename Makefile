PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PAGE_PACKAGES := tools/page/node_modules/.package-lock.json
IS_RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 10))'
TOO_OLD := This needs Python 3.10 or later, which $(PYTHON) is not. Get one from python.org, \
	and name it if need be: make play PYTHON=python3.13

.PHONY: play flash page test lint benchmark case pictures release

play flash: $(VENV)/installed
	@$(BIN)/tictactoe $@ $(ARGS)

page: $(VENV)/installed
	@$(BIN)/tictactoe page tictactoe.html $(ARGS)

test: $(VENV)/installed-dev
	@$(MAKE) --silent $(PAGE_PACKAGES) || echo "Without npm's packages, the page's tests are skipped."
	$(BIN)/pytest --numprocesses=auto --dist=loadfile $(ARGS)

lint: $(VENV)/installed-dev $(PAGE_PACKAGES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	cd tools/page && npm run --silent lint
	actionlint .github/workflows/*.yml

benchmark case pictures release: $(VENV)/installed-dev
	$(BIN)/python tools/dev/$@.py $(ARGS)

# A half-made or outdated environment would keep failing, so none is left behind.
$(VENV)/installed: pyproject.toml
	@$(PYTHON) $(IS_RECENT) || { echo "$(TOO_OLD)" >&2; exit 1; }
	@if [ -f $(VENV)/pyvenv.cfg ] && ! $(BIN)/python $(IS_RECENT); then rm -rf $(VENV); fi
	@echo "Setting up $(VENV), once." >&2
	@[ -e $(VENV) ] && new= || new=$(VENV); \
	$(PYTHON) -m venv $(VENV) && $(BIN)/python -m pip install --quiet --editable . \
	|| { rm -rf $$new; exit 1; }
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@

$(PAGE_PACKAGES): tools/page/package-lock.json
	cd tools/page && npm ci --loglevel=error --ignore-scripts --include=dev
