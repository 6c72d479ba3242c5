"""nbdev processors, named in pyproject.toml, which fit a notebook's cells for a page where nothing runs."""

import ast
import re
from functools import cache
from os.path import relpath
from pathlib import Path

from check import CHAPTERS, exported_modules
from fastcore.nbio import mk_cell
from nbdev.process import Processor

UNANSWERED = re.compile(r'^check\("[\d.]+", \.\.\.\)$', re.MULTILINE)
EXPLORER = re.compile(r"^explore\(", re.MULTILINE)
CALL_TO_DRAG = re.compile(r"\bDrag .*?\.(\s|$)")
notebooks_of_modules = cache(exported_modules)


class ForReaders(Processor):
    """Drops the cells for answers, says which pictures are stills, and offers a chapter's notebook."""

    def begin(self):
        path = Path(relpath(self.nb.path_))
        if path not in CHAPTERS:
            return
        download = f'<a href="{path.name}" download="{path.name}">{{}}</a>'.format
        cells = []
        for cell in self.nb.cells:
            if cell.cell_type == "code" and UNANSWERED.search(cell.source):
                continue
            cells.append(cell)
            if cell.cell_type == "code" and EXPLORER.search(cell.source):
                prose = next(earlier for earlier in reversed(cells) if earlier.cell_type == "markdown")
                prose.source = CALL_TO_DRAG.sub("", prose.source)
                cells.append(aside(f"A still picture. In {download('the notebook')} it has sliders."))
        offer = (
            f"{download('Download this chapter')} as a notebook, to run it where [infonb](index.ipynb) is installed."
        )
        self.nb.cells = [cells[0], aside(offer), *cells[1:]]  # The first holds the title.


def aside(text):
    return mk_cell(f"::: site-note\n{text}\n:::", "markdown")


class FoldImports(Processor):
    """Shows an `#| export` cell folded, with links to the notebooks that it imports from. nbdev would drop it."""

    def cell(self, cell):
        if cell.cell_type != "code":
            return
        if "default_exp" in cell.directives_:
            cell.source = None
        elif "export" in cell.directives_:
            cell.remove_directives()
            imported = [node.module for node in ast.parse(cell.source).body if isinstance(node, ast.ImportFrom)]
            notebooks, here = notebooks_of_modules(), Path(self.nb.path_).parent
            links = [f"[{name}]({relpath(notebooks[name], here)})" for name in imported if name in notebooks]
            summary = "Imports of the library's code on this page" if "import " in cell.source else "More of its code"
            parts = [f'<details class="imports"><summary>{summary}</summary>', f"```python\n{cell.source}\n```"]
            if links:
                parts.append(f"Their source: {', '.join(links)}.")
            self.nb.cells[cell.idx_] = mk_cell("\n\n".join([*parts, "</details>"]), "markdown")


def inline_html(cell):
    """For any HTML output, even a plain table, Quarto would load jQuery and RequireJS from another host."""
    for output in cell.get("outputs", ()):
        if html := output.get("data", {}).pop("text/html", None):
            output["data"]["text/markdown"] = f"````{{=html}}\n{''.join(html)}\n````"
