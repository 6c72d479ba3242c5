project:
  type: website
  output-dir: _docs
  resources: site/*.js

format:
  html:
    theme: [cosmo, site/theme.scss]
    css: styles.css
    toc: true
    toc-depth: 2
    tbl-colwidths: false
    grid:
      sidebar-width: 240px
      body-width: 1000px
      margin-width: 190px
    # .ci/finish_site.py puts KaTeX there.
    html-math-method:
      method: katex
      url: /site_libs/katex/
    include-in-header:
      text: |
        <script defer src="/site/page.js"></script>
        <script defer src="/site/search.js"></script>

website:
  title: infonb
  page-navigation: true
  # The search covers the pages that are listed here. The others are built too, and reached by links.
  sidebar:
    style: docked
    search: true
    collapse-level: 2
    contents:
      - text: Start here
        href: index.ipynb
      - auto: "/[01]*.ipynb"
      - section: Reference
        contents:
          - reference/functions.ipynb
          - reference/glossary.ipynb
          - reference/translations.ipynb
          - reference/limits.ipynb
          - reference/benchmarks.ipynb
          - reference/01_datasets.ipynb
          - auto: "estimators/0[1-9]*.ipynb"
          - section: Plots
            contents: "reference/plots/*.ipynb"
