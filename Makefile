PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
PROGRAM := .build/release/habitpress
DEBUG_PYTEST := HABITPRESS="$(CURDIR)/.build/debug/habitpress" .venv/bin/pytest -q
SWIFT_FILES := Package.swift Sources Tests
SHELL_SCRIPTS := .ci/run $(filter-out Scripts/benchmark,$(wildcard Scripts/*))
PYTHON_SCRIPTS := $(wildcard Scripts/benchmark/make-*) Scripts/benchmark/run
# The program and its tests share these flags, and so one build. Planning afresh notices a new template.
SWIFT_BUILD := swift build --disable-build-manifest-caching -debug-info-format none -Xswiftc -warnings-as-errors

.PHONY: build demo test test-swift test-one test-privacy test-links snapshots lint format bench install install-files uninstall dist package test-install pictures clean

build:
	Scripts/install-packages build
	$(SWIFT_BUILD) -c release --product habitpress

demo: build
	$(PROGRAM) demo

test: lint test-swift
	.venv/bin/pytest -q -rs --numprocesses 2 --dist loadfile Tests/EndToEnd

test-swift:
	$(SWIFT_BUILD) -c release --build-tests
	swift test -c release --skip-build

# The tests whose names hold NAME, on the debug build. Python's names begin with test_, and Swift's do not.
test-one:
	Scripts/install-packages test
	$(SWIFT_BUILD) $(if $(filter test_%,$(NAME)),--product habitpress,--build-tests)
	$(if $(filter test_%,$(NAME)),$(DEBUG_PYTEST) Tests/EndToEnd -k '$(NAME)',swift test --skip-build --filter '$(NAME)')

# The two tests of lasting privacy, with 2,000 random sequences each in place of a sample.
test-privacy:
	Scripts/install-packages test
	$(SWIFT_BUILD) -c release --build-tests
	HABITPRESS_SEQUENCES=2000 swift test -c release --skip-build --filter aPrivateHabitOutlasts
	HABITPRESS_SEQUENCES=2000 .venv/bin/pytest -q --numprocesses 2 Tests/EndToEnd/test_privacy_sequences.py

# The simulation behind the figures in docs/insights.md.
test-links:
	$(SWIFT_BUILD) -c release --build-tests
	HABITPRESS_LIVES=1000 swift test -c release --skip-build --filter simulatedLives

snapshots:
	Scripts/install-packages test
	$(SWIFT_BUILD) --product habitpress
	UPDATE_SNAPSHOTS=1 $(DEBUG_PYTEST) Tests/EndToEnd/test_snapshots.py

lint:
	Scripts/install-packages test
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy --strict --scripts-are-modules $(PYTHON_SCRIPTS)
	shellcheck $(SHELL_SCRIPTS)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)
	.venv/bin/ruff format

bench: build
	Scripts/install-packages bench
	Scripts/benchmark/run $(PROGRAM)

# Builds only when it must, so that "sudo make install" works where root has no Swift.
install:
	if command -v swift >/dev/null || [ ! -x $(PROGRAM) ]; then $(MAKE) build; fi
	$(MAKE) install-files

install-files:
	mkdir -p $(foreach folder,bin share/man/man1 share/bash-completion/completions share/zsh/site-functions \
		share/fish/vendor_completions.d,"$(ROOT)/$(folder)")
	install -s -m 755 $(PROGRAM) "$(ROOT)/bin/habitpress"
	$(PROGRAM) manual > "$(ROOT)/share/man/man1/habitpress.1"
	$(PROGRAM) completions bash > "$(ROOT)/share/bash-completion/completions/habitpress"
	$(PROGRAM) completions zsh > "$(ROOT)/share/zsh/site-functions/_habitpress"
	$(PROGRAM) completions fish > "$(ROOT)/share/fish/vendor_completions.d/habitpress.fish"

uninstall:
	cd "$(ROOT)" && rm -f bin/habitpress share/man/man1/habitpress.1 share/bash-completion/completions/habitpress \
		share/zsh/site-functions/_habitpress share/fish/vendor_completions.d/habitpress.fish

dist: build
	Scripts/install-packages package
	Scripts/make-bundle

package: dist
	Scripts/make-package

test-install: package
	Scripts/install-packages install-test
	Scripts/try-install

pictures: build
	Scripts/install-packages test
	Scripts/make-pictures $(PROGRAM)

clean:
	rm -rf .build .venv dist
