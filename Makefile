# Needs only make and Python 3.11 or later. Another interpreter: make test PYTHON=python3.13 VENV=.venv-3.13
PYTHON ?= python3
VENV ?= .venv
BENCH_VENV ?= .venv-bench
BIN := $(abspath $(VENV))/bin
BENCH_BIN := $(abspath $(BENCH_VENV))/bin
# One table alone: make bench TABLES=benchmarks/interfaces.py
# These are long runs that check or write something, and are started by hand.
NOT_TABLES := benchmarks/fuzz_%.py benchmarks/mutations.py benchmarks/false_alarms.py
TABLES ?= $(filter-out $(NOT_TABLES),$(shell grep -l '^if __name__ == "__main__"' benchmarks/*.py))

.PHONY: verify test lint wheel bench clean

verify: $(VENV)/installed
	"$(BIN)/theorems" check -n auto

test: $(VENV)/installed
	PATH="$(BIN):$$PATH" "$(BIN)/pytest" -n auto --dist worksteal $(PYTEST_ARGS)

lint: $(VENV)/installed
	"$(BIN)/ruff" format --check
	"$(BIN)/ruff" check
	"$(BIN)/mypy" --strict
	"$(BIN)/lint-imports"

# The wheel is built from the sdist, so a file that either one leaves out is missed.
wheel: $(VENV)/installed
	rm -rf dist
	"$(BIN)/python" -m build --outdir dist

bench: $(BENCH_VENV)/installed
	@for table in $(TABLES); do \
		printf '\n## %s\n\n' "$$table"; \
		PATH="$(BENCH_BIN):$$PATH" OPENBLAS_NUM_THREADS=1 "$(BENCH_BIN)/python" "$$table" || exit; \
	done

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv "$(VENV)"
	"$(BIN)/python" -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch "$@"

$(BENCH_VENV)/installed: pyproject.toml benchmarks/requirements.txt
	$(PYTHON) -m venv "$(BENCH_VENV)"
	"$(BENCH_BIN)/python" -m pip install --quiet --disable-pip-version-check --editable ".[dev]" -r benchmarks/requirements.txt
	touch "$@"

clean:
	rm -rf .venv* build dist *.egg-info .theorems_cache
