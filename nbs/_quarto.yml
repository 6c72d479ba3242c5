project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    toc-depth: 2
    grid:
      body-width: 1000px

website:
  title: infonb
  page-navigation: true
  sidebar:
    style: docked
    search: true
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - auto: "/[01]*.ipynb"
      - section: Reference
        contents:
          - reference/glossary.ipynb
          - reference/translations.ipynb
          - reference/limits.ipynb
          - reference/benchmarks.ipynb
          - auto: "reference/0*.ipynb"
          - auto: "estimators/*.ipynb"
      - section: Plots
        contents: "reference/plots/*.ipynb"
      - section: Internals
        contents: "internals/**/*.ipynb"
      - section: Checks
        contents: "checks/*.ipynb"
