PYTHON ?= python3
# The version that the tests are run with; the package itself accepts a range.
TORCH ?= torch==2.13.0
BIN = .venv/bin

.PHONY: demo check format browser

demo: .venv/.base
	$(BIN)/ozet summarize examples/haber.txt examples/article.txt

check: .venv/.dev browser
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# The page's tests drive the system's Chromium or Chrome, else one that Playwright downloads.
browser: .venv/.dev
	command -v chromium || command -v chromium-browser || command -v google-chrome \
	|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qqy --no-install-recommends chromium; } >/dev/null \
	|| $(BIN)/playwright install chromium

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
