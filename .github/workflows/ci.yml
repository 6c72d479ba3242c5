name: CI

on: [push, pull_request]

permissions:
  contents: read

env:
  # .ci/run reads this too. Another version may wrap the README differently, or change the search that the site adapts.
  QUARTO_VERSION: 1.9.38

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - run: make test
      - run: make test-install

  engines:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "17"
      - run: make test-engines

  browser:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - run: make test-browser

  docs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: "26"
      - uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: ${{ env.QUARTO_VERSION }}
      - run: make docs test-site
      - name: README.md is what nbs/index.ipynb generates
        run: git diff --exit-code README.md
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: _docs
