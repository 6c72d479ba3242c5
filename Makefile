PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
NBS := nbs
KATEX := 0.19.16
USER_PATH := $(PATH)
export PATH := $(BIN):$(PATH)

.PHONY: lab test test-install test-engines test-browser test-site export outputs bench docs site readme quarto

# Defaults that a reader's own settings override: long lines of code wrap, and no offer of news covers the page.
lab: export JUPYTER_CONFIG_PATH := $(abspath .ci/jupyter)$(if $(JUPYTER_CONFIG_PATH),:$(JUPYTER_CONFIG_PATH))
# The book's matrices are small, and on a busy machine BLAS threads make chapter 4's training twenty times slower.
lab: export OPENBLAS_NUM_THREADS ?= 1
lab: $(VENV)/has-book
	"$(BIN)/jupyter" lab --allow-root --notebook-dir="$(NBS)" --LabApp.default_url=/lab/tree/index.ipynb \
	  --ContentsManager.pre_save_hook=infonb.explorers.keep_stills $(LAB_FLAGS)

test: $(VENV)/has-dev
	@"$(BIN)/python" .ci/check.py

test-install: $(VENV)/has-dev
	"$(BIN)/python" .ci/check_install.py

test-engines: $(VENV)/has-dev $(VENV)/has-engines
	@command -v java >/dev/null || { echo "PySpark needs Java 17 or newer on the PATH."; exit 1; }
	"$(BIN)/nbdev-test" nbs/checks/11_engines.ipynb --flags engines
	"$(BIN)/nbdev-test" nbs/checks/12_sources.ipynb --flags engines

test-browser: $(VENV)/has-book $(VENV)/has-browser
	"$(BIN)/python" .ci/check_browser.py

test-site: site $(VENV)/has-browser
	"$(BIN)/python" .ci/check_site.py

export: $(VENV)/has-dev
	"$(BIN)/ruff" format -q
	"$(BIN)/python" .ci/export.py
	"$(BIN)/nbdev-clean"

# Refreshes the stored outputs of every notebook, or of NB=nbs/02_information.ipynb alone.
outputs: export
	"$(BIN)/nbdev-test" $(NB) --save --flags "$(FLAGS)"
	"$(BIN)/nbdev-clean"

# `make bench AVX512=off` holds every library to AVX2.
ifeq ($(AVX512),off)
export NUMBA_CPU_NAME = haswell
export NUMBA_CPU_FEATURES = +avx2,+fma
export NPY_DISABLE_CPU_FEATURES = X86_V4 AVX512_ICL AVX512_SPR
export ATEN_CPU_CAPABILITY = avx2
export MKL_ENABLE_INSTRUCTIONS = AVX2
export XLA_FLAGS = --xla_cpu_max_isa=AVX2
endif

bench: export OPTBINNING_PYTHON := $(abspath build/optbinning/bin/python)
bench: export TQDM_DISABLE := 1
bench: $(VENV)/has-dev $(VENV)/has-bench build/optbinning/installed
	"$(BIN)/nbdev-test" nbs/checks/04_peers.ipynb --save --flags bench
	"$(BIN)/nbdev-test" nbs/checks/16_comparing.ipynb --save --flags bench
	"$(BIN)/nbdev-test" nbs/checks/17_calibration.ipynb --save --flags bench
	"$(BIN)/nbdev-test" nbs/reference/translations.ipynb --save --flags bench
	for notebook in nbs/checks/timing/*.ipynb; do "$(BIN)/nbdev-test" $$notebook --flags bench --cell-timeout 0 || exit; done
	"$(BIN)/nbdev-test" nbs/reference/benchmarks.ipynb --save
	"$(BIN)/nbdev-clean"

# This peer needs OR-Tools, which has no build for Python 3.15.
build/optbinning/installed:
	python3.14 -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet optbinning
	@touch $@

docs: site readme

# nbdev imports the site's processors from .ci, and would reuse pages that it made with older ones.
site readme: export PYTHONPATH := $(abspath .ci)$(if $(PYTHONPATH),:$(PYTHONPATH))
site: quarto $(VENV)/has-dev build/katex-$(KATEX).tgz
	rm -rf _proc
	"$(BIN)/nbdev-docs"
	"$(BIN)/python" .ci/finish_site.py build/katex-$(KATEX).tgz

build/katex-%.tgz:
	@command -v npm >/dev/null || { echo "The site needs npm on the PATH, to fetch KaTeX."; exit 1; }
	mkdir -p build
	npm pack --loglevel=error --pack-destination build katex@$*

readme: quarto $(VENV)/has-dev
	"$(BIN)/nbdev-proc-nbs" --file-glob index.ipynb
	"$(BIN)/nbdev-readme"
	@# The index links to its neighbours, and the README lies one folder up.
	sed -E 's,\]\(([^):]+\.ipynb),](nbs/\1,g' README.md > README.new && mv README.new README.md

# Without this check nbdev would try to install Quarto through sudo.
quarto:
	@command -v quarto >/dev/null || { \
	  echo "The site needs Quarto on the PATH. Get it from https://quarto.org, or run:"; \
	  echo "  micromamba create -n quarto -c conda-forge quarto && micromamba run -n quarto make docs"; exit 1; }

# .venv is built afresh unless an install into it has finished, and its Python still runs and is new enough.
# A folder named with VENV= may hold the user's own work, so it is never cleared.
ifeq ($(VENV),.venv)
ifeq ($(and $(wildcard .venv/has-*),$(shell .venv/bin/python .ci/check_python.py 2>/dev/null && echo usable)),)
.PHONY: .venv/pyvenv.cfg
CLEAR := --clear
endif
endif

# Or "python3" would be that of the environment which is being replaced.
$(VENV)/pyvenv.cfg: export PATH := $(USER_PATH)
$(VENV)/pyvenv.cfg:
	@$(PYTHON) .ci/check_python.py
	$(PYTHON) -m venv $(CLEAR) $(VENV)

# One stamp for each extra in settings.ini.
$(VENV)/has-%: settings.ini setup.py $(VENV)/pyvenv.cfg
	"$(BIN)/python" -m pip install --quiet --editable ".[$*]"
	@touch $@
