# Needs only make and any python3. uv is fetched where it is missing, and finds or fetches Python 3.10.
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
# Stock Rasa, without the page of deprecation warnings that importing Sanic turns on.
QUIET_RASA := $(BIN)/python -c "import sanic, warnings; warnings.simplefilter('ignore'); import rasa.__main__ as rasa; rasa.main()"

export RASA_TELEMETRY_ENABLED := false
export TF_CPP_MIN_LOG_LEVEL := 3

.PHONY: install demo test quick lint babi bench

install: $(UV)
	$(UV) sync --inexact
	@grep -q .ci/shims $(BIN)/activate || echo 'export PATH="$$VIRTUAL_ENV/../.ci/shims:$$PATH"' >> $(BIN)/activate

demo: install
	@echo "Training the demo shop. The first time takes a few minutes."
	@$(QUIET_RASA) train --quiet
	$(BIN)/precedent chat --links

test: install
	OMP_NUM_THREADS=1 PYTHONHASHSEED=0 $(BIN)/pytest --numprocesses 2 --dist loadgroup

# The tests that train nothing and start no server.
quick: install
	$(BIN)/pytest --numprocesses 2 -m "not demo" --ignore tests/conversation/test_trained.py \
		--ignore tests/conversation/test_small_german_shop.py \
		--ignore tests/guards/test_claim_reader.py --ignore tests/importers/exports/test_tracker.py \
		tests/text tests/lang tests/guards tests/calls tests/conversation tests/importers/exports

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Every story of Dialog bAbI Tasks 1 and 2. STORIES=50 runs that many of each file.
babi: install
	$(BIN)/python -m benchmarks.babi_stories $(if $(STORIES),--limit $(STORIES))

bench: $(UV)
	$(UV) sync --inexact --group bench
	$(BIN)/python -m benchmarks $(ARGS)

.tools/bin/uv:
	python3 .ci/fetch_uv.py $@
