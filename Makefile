PYTHON ?= python3
CORPUS ?= hub
PEER_STAMP := .venv-peers/.installed
INSTALL_STAMP := .venv/.installed
PRETRAINED_STAMP := .venv/.pretrained
# Stages call `python`, which must resolve to the virtual environment's.
RUN := PATH="$(CURDIR)/.venv/bin:$$PATH"
# Two test processes run in parallel on tiny models, for which more threads only add overhead.
PYTEST := TF_NUM_INTRAOP_THREADS=1 TF_NUM_INTEROP_THREADS=1 OMP_NUM_THREADS=1 pytest -q

.PHONY: repro install install-pretrained test test-pipeline test-units test-slow test-slow-pipeline test-slow-units lint bench bench-gpu publish republish verify ship

repro: $(INSTALL_STAMP)
	$(RUN) precis run $(if $(JOBS),--jobs $(JOBS))

install: $(INSTALL_STAMP)

install-pretrained: $(PRETRAINED_STAMP)

test: $(INSTALL_STAMP)
	@$(MAKE) --no-print-directory -j2 test-pipeline test-units

test-pipeline: $(INSTALL_STAMP)
	$(RUN) $(PYTEST) tests/pipeline

test-units: $(INSTALL_STAMP)
	$(RUN) KERAS_BACKEND=tensorflow $(PYTEST) --ignore tests/pipeline
	$(RUN) KERAS_BACKEND=jax $(PYTEST) --ignore tests/pipeline -m "jax and not slow"

test-slow: $(INSTALL_STAMP)
	@$(MAKE) --no-print-directory -j2 test-slow-pipeline test-slow-units

test-slow-pipeline: $(INSTALL_STAMP)
	$(RUN) $(PYTEST) -m slow tests/pipeline

test-slow-units: $(INSTALL_STAMP)
	$(RUN) KERAS_BACKEND=tensorflow $(PYTEST) -m slow --ignore tests/pipeline
	$(RUN) KERAS_BACKEND=jax $(PYTEST) -m "" tests/models tests/inference tests/training

lint: $(INSTALL_STAMP)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

bench: $(PRETRAINED_STAMP) $(PEER_STAMP)
	$(RUN) python -m benchmarks.speed "$(CORPUS)" .venv-peers/bin/python $(if $(CASES),--only $(CASES))

bench-gpu: $(INSTALL_STAMP) $(PEER_STAMP)
	$(RUN) python -m benchmarks.gpu .venv-peers/bin/python

publish: repro
	$(RUN) python -m stages publish $(if $(BESIDE),beside) $(if $(REPLACE),replace)

republish: $(INSTALL_STAMP)
	$(RUN) python -m stages republish

verify: $(INSTALL_STAMP)
	$(RUN) python -m stages verify

ship: $(INSTALL_STAMP)
	$(RUN) dvc repro train@SpanPointer
	$(RUN) python -m stages ship

$(INSTALL_STAMP): requirements.txt pyproject.toml
	@$(PYTHON) scripts/check_platform.py
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet -r requirements.txt
	.venv/bin/python -m pip install --quiet --no-deps -e .
	touch $@

$(PRETRAINED_STAMP): $(INSTALL_STAMP) requirements-pretrained.txt
	.venv/bin/python -m pip install --quiet -c requirements.txt -r requirements-pretrained.txt
	touch $@

$(PEER_STAMP): benchmarks/speed/peer-requirements.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python -m pip install --quiet -r $<
	.venv-peers/bin/python -m pip install --quiet --no-deps OpenNMT-py==3.5.1
	touch $@
