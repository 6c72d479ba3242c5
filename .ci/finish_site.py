"""Adds to Quarto's pages what they lack: KaTeX, from the npm archive named, the chapters' notebooks, and an index."""

import html
import json
import re
import sys
import tarfile
from pathlib import Path

from bs4 import BeautifulSoup
from check import CHAPTERS
from nbdev.config import nbpath2html
from site_cells import DOWNLOADS

SITE = Path("_docs")
# Every browser that can show the site reads woff2, so the fonts' two older formats stay behind.
KATEX_FILE = re.compile(r"package/(?:dist/)?(LICENSE|katex\.min\.(?:js|css)|fonts/[\w-]+\.woff2)")
NOTEBOOK_LINK = re.compile(r"(?<=\]\()[\w./-]+\.ipynb")
# A result would show a formula as its TeX, so only those without a command stay.
UNSEARCHED = r"h1, script, style, nav, details, .site-note, .math:-soup-contains('\\')"


def add_katex(archive):
    folder = SITE / "site_libs" / "katex"
    (folder / "fonts").mkdir(parents=True, exist_ok=True)
    with tarfile.open(archive) as package:
        for member in package:
            if wanted := KATEX_FILE.fullmatch(member.name):
                (folder / wanted[1]).write_bytes(package.extractfile(member).read())


def add_notebooks():
    """Each chapter with its links turned to the site's pages, which page.js completes as it is downloaded."""
    (SITE / DOWNLOADS).mkdir(exist_ok=True)
    for path in CHAPTERS:
        notebook = NOTEBOOK_LINK.sub(lambda link: f"../{nbpath2html(link[0])}", path.read_text(encoding="utf-8"))
        (SITE / DOWNLOADS / path.name).write_text(notebook, encoding="utf-8")


def read_page(href):
    return BeautifulSoup((SITE / href).read_text(encoding="utf-8"), "html.parser")


def words_in(element):
    """Escaped, since Quarto shows a result's text as HTML."""
    return html.escape(" ".join(element.get_text().split()), quote=False)


def search_entries(href):
    """One for the page's opening, and one for each heading of any depth, with the text up to the next."""
    main = read_page(href).main
    title = main.h1.get_text().strip()
    for element in main.select(UNSEARCHED):
        element.extract()
    # From the last, so that a section has lost those within it by the time that it is read.
    sections = [section.extract() for section in reversed(main.select("section[id]:has(> :is(h2, h3, h4))"))]
    yield {"href": href, "title": title, "section": "", "text": words_in(main)}
    for section in reversed(sections):
        heading = section.select_one("h2, h3, h4").extract().get_text().strip()
        yield {"href": f"{href}#{section['id']}", "title": title, "section": heading, "text": words_in(section)}


def index_the_sidebar():
    """Quarto's own index holds every page, and only the headings of the first depth."""
    links = read_page("index.html").select("#quarto-sidebar a.sidebar-link[href$='.html']")
    pages = dict.fromkeys(link["href"].removeprefix("./") for link in links)
    entries = [entry for href in pages for entry in search_entries(href)]
    (SITE / "search.json").write_text(json.dumps(entries), encoding="utf-8")


if __name__ == "__main__":
    add_katex(sys.argv[1])
    add_notebooks()
    index_the_sidebar()
