"""nbdev processors, named in pyproject.toml, which fit a notebook's cells for a page where nothing runs."""

import ast
import re
from functools import cache
from os.path import relpath
from pathlib import Path

from check import CHAPTERS, exported_modules
from fastcore.nbio import mk_cell
from nbdev.process import Processor

DOWNLOADS = "notebooks"  # A folder of the site. Quarto would turn a link to the notebook itself into one to its page.
UNANSWERED = re.compile(r'^check\("[\d.]+", \.\.\.\)$', re.MULTILINE)
EXPLORER = re.compile(r"^explore\(", re.MULTILINE)
CALL_TO_SLIDE = re.compile(r"\b(Drag|Move|Slide|Raise|Lower)(?= )")
REMARK_ON_STILLS = re.compile(r" \([^()]*still picture[^()]*\)")
notebooks_of_modules = cache(exported_modules)


def note(text):
    return mk_cell(f"::: site-note\n{text}\n:::", "markdown")


def in_the_notebook(verb):
    return f"In the notebook, {verb[0].lower().replace('drag', 'move')}"


class ForReaders(Processor):
    """Offers a chapter's notebook, and refers to it for what a page cannot do: mark answers and move sliders."""

    def begin(self):
        path = Path(relpath(self.nb.path_))
        if path not in CHAPTERS:
            return
        download = f'<a href="{DOWNLOADS}/{path.name}" download="{path.name}">{{}}</a>'.format
        offer = (
            f"{download('Download this chapter')} as a notebook, to run it where [infonb](index.ipynb) is installed."
        )
        title, *body = self.nb.cells
        cells = [title, note(offer)]
        for cell in body:
            if cell.cell_type == "markdown":
                cell.source = re.sub(r"\bReplace(?= the `\.\.\.`)", in_the_notebook, cell.source)
                cells.append(prose := cell)
            elif EXPLORER.search(cell.source):
                prose.source = CALL_TO_SLIDE.sub(in_the_notebook, REMARK_ON_STILLS.sub("", prose.source))
                cells += [cell, note(f"A still picture. In {download('the notebook')} it has sliders.")]
            elif not UNANSWERED.search(cell.source):
                cells.append(cell)
        self.nb.cells = cells


class ShowImports(Processor):
    """Keeps each `#| export` cell, which nbdev would drop, and links the notebooks that it imports from."""

    def begin(self):
        notebooks, here, cells = notebooks_of_modules(), Path(self.nb.path_).parent, []
        for cell in self.nb.cells:
            directives = cell.directives if cell.cell_type == "code" else {}
            if "default_exp" not in directives:
                cells.append(cell)
            if "export" in directives:
                modules = [node.module for node in ast.parse(cell.source).body if isinstance(node, ast.ImportFrom)]
                sources = {name: relpath(notebooks[name], here) for name in modules if name in notebooks}
                links = [
                    f"[{name.removeprefix('infonb.').removeprefix('internals.')}]({to})" for name, to in sources.items()
                ]
                if links:
                    cells.append(note(f"Imported from {', '.join(links)}."))
        self.nb.cells = cells


def inline_html(cell):
    """For any HTML output, even a plain table, Quarto would load jQuery and RequireJS from another host."""
    for output in cell.get("outputs", ()):
        if html := output.get("data", {}).pop("text/html", None):
            output["data"]["text/markdown"] = f"````{{=html}}\n{''.join(html)}\n````"
