PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/duskmoot/server/static/index.html
NODE_MODULES := web/node_modules/.package-lock.json
# Folders are listed too, so that deleting a file also rebuilds the client.
CLIENT_SOURCES := $(shell find web/src web/public web/tools) web/index.html web/vite.config.ts
LOWEST := .venv/lowest
LOWEST_TESTS := @tests/lowest.txt
TEST_TOOLS := $(shell grep -E '^(pytest|hypothesis|jsonschema)==' requirements.lock)
# Or else each of the many processes that the tests start would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install run test lint lock browser postgresql ngircd nginx \
	test-python test-client test-browser test-slow test-lowest test-engines lint-python lint-client

install: .venv/installed $(CLIENT)
	@$(BIN)/python -m compileall -q src

run: install
	$(BIN)/duskmoot serve

# Two runs of pytest, because Playwright keeps an event loop running that other tests must not meet.
test: test-client test-python test-browser

test-python: install postgresql ngircd nginx
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" --ignore tests/browser

test-client: $(NODE_MODULES)
	npm --prefix web test --silent

test-browser: install browser
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" tests/browser

test-slow: install browser postgresql
	$(BIN)/pytest -m slow --ignore tests/browser
	$(BIN)/pytest -m slow tests/browser

# On the oldest releases that pyproject.toml allows. `LOWEST_TESTS=tests/server` runs others.
test-lowest: $(LOWEST)/installed postgresql
	$(LOWEST)/bin/pytest -q -p no:cacheprovider $(LOWEST_TESTS)

# In Firefox and WebKitGTK, which docs/programmers/testing.md says how to get.
test-engines: install
	$(BIN)/uv pip install --quiet --python $(BIN)/python --group engines
	SE_OFFLINE=true $(BIN)/pytest tests/engines/check_*.py

lint: lint-python lint-client

lint-python: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-client: install
	npm --prefix web run --silent check

browser: .venv/installed
	$(BIN)/python -m tests.browser.chromium

# After the browser, because only one program at a time can install system packages.
postgresql: .venv/installed | browser
	$(BIN)/python -m tests.support.postgres

ngircd: .venv/installed | postgresql
	$(BIN)/python -m tests.support.chats.ngircd

nginx: .venv/installed | ngircd
	$(BIN)/python -m tests.support.nginx

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group dev \
		--no-header --no-annotate pyproject.toml --output-file requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/installed: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation --editable .
	touch $@

# Only wheels count, since an old release may not compile for a new Python. http-ece has none.
$(LOWEST)/installed: pyproject.toml .venv/installed
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST)/bin/python --resolution lowest-direct \
		--only-binary :all: --no-binary http-ece --all-extras --requirement pyproject.toml
	$(BIN)/uv pip install --quiet --python $(LOWEST)/bin/python --no-deps --editable .
	$(BIN)/uv pip install --quiet --python $(LOWEST)/bin/python $(TEST_TOOLS)
	touch $@

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "The web client needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	npm --prefix web ci --include=dev --loglevel=error
	touch $@

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	npm --prefix web run --silent build
