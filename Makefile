PYTHON ?= python3
OUT ?= shipscan-out
TORCH_CPU_INDEX ?= https://download.pytorch.org/whl/cpu
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock
LOWEST := .venv-lowest
LOWEST_TESTS ?= tests/shipscan/scanning/test_scan.py tests/shipscan/scanning/test_windows_faults.py tests/shipscan_scenes/io/test_jpeg.py \
	tests/shipscan_scenes/io/test_streams.py tests/shipscan_scenes/geo/test_areas.py tests/shipscan_vessels/ais/test_ais.py

.PHONY: demo scan test lint tools test-lowest test-cluster bench bench-accuracy reproduce lock

demo: .venv/installed-full
	$(BIN)/shipscan demo

scan: .venv/installed
	@test -n "$(SCENES)" || { echo 'Usage: make scan SCENES=directory [OUT=directory] [MODEL=sar] [ARGS="--ais file"]'; exit 2; }
	$(BIN)/shipscan scan $(if $(shell test -e "$(SCENES)" && echo one),"$(SCENES)",$(SCENES)) --out "$(OUT)" $(if $(MODEL),--model "$(MODEL)") $(ARGS)

test: lint tools
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Install Chromium, Firefox and strace if possible. Tests that need a missing one are skipped, with the reason.
tools: .venv/installed-test
	-@command -v chromium chromium-browser google-chrome > /dev/null \
		|| (apt-get update -qq && apt-get install -y -qq chromium) > /dev/null 2>&1 \
		|| $(BIN)/playwright install chromium
	-@command -v firefox-esr firefox > /dev/null || (apt-get update -qq && apt-get install -y -qq firefox-esr) > /dev/null 2>&1
	-@command -v strace > /dev/null || (apt-get update -qq && apt-get install -y -qq strace) > /dev/null 2>&1

# The light install, with each direct dependency at the lower bound in pyproject.toml.
test-lowest: $(LOWEST)/installed
	$(LOWEST)/bin/python -m pytest $(LOWEST_TESTS) $(ARGS)

# Requires root: the servers run in a network namespace that has only loopback.
test-cluster: .venv/installed-test .venv/servers/bin/weed
	command -v ip > /dev/null || (apt-get update -qq && apt-get install -y -qq iproute2)
	PATH="$(CURDIR)/.venv/servers/bin:$$PATH" unshare --net --mount sh -c 'ip link set lo up && $(BIN)/pytest -m cluster --timeout 1200 $(ARGS)'

bench: .venv/installed-full
	$(INSTALL) -e '.[bench]'
	$(BIN)/python -m benchmarks.speed $(ARGS)

bench-accuracy: .venv/installed-full
	$(BIN)/python -m benchmarks.accuracy $(ARGS)

reproduce: .venv/installed-full
	@test -n "$(DATA)" || { echo 'Usage: make reproduce DATA=directory [PRESET=paper] [ARGS="--steps 400 --out directory"]'; exit 2; }
	$(BIN)/shipscan reproduce "$(DATA)" $(if $(PRESET),--preset $(PRESET)) $(ARGS)

lock:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet -e '.[full,test]'
	(head -n 1 requirements.lock; $(BIN)/python -m pip freeze --exclude-editable) > .venv/lock && mv .venv/lock requirements.lock

.venv/installed: pyproject.toml requirements.lock
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) -e .
	$(BIN)/python -m compileall -q argo_cls flows infra oscd shipscan shipscan_scenes shipscan_vessels
	touch $@

# Without a GPU, the CPU build of torch saves about 5 GB. If its index is unreachable, the default build is installed.
.venv/installed-full: .venv/installed
	@command -v nvidia-smi > /dev/null || $(INSTALL) --no-deps --retries 0 --index-url $(TORCH_CPU_INDEX) \
		$$(sed -n -E 's/^torch(vision)?==.*/&+cpu/p' requirements.lock) > /dev/null 2>&1 || true
	$(INSTALL) -e '.[full]'
	touch $@

.venv/installed-test: .venv/installed-full
	$(INSTALL) -e '.[test]'
	touch $@

$(LOWEST)/installed: pyproject.toml
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct -e .
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) hypothesis pytest pytest-timeout pytest-xdist
	touch $@

.venv/servers/bin/weed:
	@command -v micromamba > /dev/null || { echo "The S3 server comes from conda-forge: install micromamba first."; exit 2; }
	micromamba create --yes --quiet --prefix .venv/servers --channel conda-forge seaweedfs
