PYTHON ?= python3
# The version that the tests are run with; the package itself accepts a range.
TORCH ?= torch==2.13.0
BIN = .venv/bin
HAS_BROWSER = command -v chromium || command -v chromium-browser || command -v google-chrome

.PHONY: demo check lint test browser format

demo: .venv/.base
	$(BIN)/ozet summarize examples/haber.txt examples/article.txt

check:
	$(MAKE) --jobs 2 .venv/.dev browser
	@$(HAS_BROWSER) || $(BIN)/playwright install chromium
	$(MAKE) --jobs 2 lint test

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

test: .venv/.dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# The page's tests drive the system's Chromium or Chrome, else one that Playwright downloads.
browser:
	@$(HAS_BROWSER) || { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qqy --no-install-recommends chromium; } >/dev/null || true

format: .venv/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: .venv/.base
	$(BIN)/pip install --quiet $(TORCH)
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
