PYTHON ?= python3
BIN := .venv/bin
SOURCES := pyproject.toml $(wildcard config/locale/*/LC_MESSAGES/*.po)

.PHONY: run stack test test-slow bench lint lint-browsers static docs guard messages lock screenshots

# Pass flags with ARGS, as in: make run ARGS="--port 9000"
run: .venv/site.stamp
	@$(BIN)/tableside serve $(ARGS)

# Two web processes and two workers on PostgreSQL and Redis, behind Caddy, at https://127.0.0.1:8443.
stack: .venv/site.stamp
	@exec $(BIN)/python -m deploy.stack $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

# Real processes and a real browser.
test-slow: .venv/dev.stamp tests/browser/node_modules
	$(BIN)/pytest -q -m slow -n 3 -p tests.scheduling --dist loadgroup --no-loadscope-reorder $(ARGS)

# Needs Linux, Node 20 and npm. ARGS names measures, as in: make bench ARGS="oneTable --json"
bench: .venv/site.stamp
	cd benchmarks/tables && npm ci --silent
	$(BIN)/python benchmarks/tables/run.py $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	TABLESIDE_DATA_DIR=.venv/lint-data $(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint --lint templates/table

# Needs npm. Holds what the table pages load, libraries included, to iOS 14 and Chromium 80.
HTMX = $(shell $(BIN)/python -c 'import django_htmx; print(django_htmx.__path__[0])')/static/django_htmx
lint-browsers: .venv/dev.stamp tests/browser/node_modules
	node tests/browser/build.mjs --check
	node tests/browser/lint.mjs games/static/games/*.js games/static/vendor/*/*.js \
	  games/static/legacy/*.css games/static/games/polyfills.css $(HTMX)/htmx-2.min.js $(HTMX)/ext/hx-sse-2.min.js

# Needs npm. Run it after changing a table page's stylesheet, or a library's version.
static: tests/browser/node_modules
	node tests/browser/build.mjs

# Rewrites the reference tables in docs/ from the code.
docs: .venv/site.stamp
	TABLESIDE_DATA_DIR=.venv/docs-data NO_COLOR=1 $(BIN)/python -m docs.generate

# Fits the weights of the AI seats' guard to tests/data/guard/training/.
guard: .venv/dev.stamp
	$(BIN)/pip install --quiet 'scikit-learn>=1.5,<2'
	$(BIN)/python -m tests.guard.fit

messages: .venv/dev.stamp
	$(BIN)/tableside makemessages --locale zh_Hans --no-location --no-obsolete --ignore tests

screenshots: .venv/dev.stamp
	$(BIN)/python -m tests.browser.screenshots docs/screenshots

# Needs uv.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) -o requirements/site.txt
	$(COMPILE) --extra dev -c requirements/site.txt -o requirements/dev.txt

%/node_modules: %/package-lock.json
	cd $* && npm ci --silent
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tableside needs Python 3.11 or later: set PYTHON=")'
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $< --editable .
	@touch $@
