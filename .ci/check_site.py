"""Reads the built site in a headless Chromium that can reach no other host. Name some pages to read only those."""

import json
import re
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import nbformat
from bs4 import BeautifulSoup
from check import CHAPTERS, NOTEBOOKS, report
from check_browser import find_chromium
from nbdev.config import nbpath2html
from playwright.sync_api import expect, sync_playwright
from reference import public

SITE = Path("_docs")
WIDTHS = 390, 1024, 1280  # A phone, a tablet and a laptop.
HEIGHT = 900
PATIENCE = 60  # Seconds. Only a failure waits this long.
MACHINERY = re.compile(r"(^|/)(checks|internals)/")
FAULTS_ON_SCREEN = Path(__file__).with_name("site_faults.js").read_text(encoding="utf-8")


def page_of(notebook):
    return nbpath2html(notebook.relative_to("nbs")).as_posix()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served():
    """The site's address. It lies in a folder, as a project's site does, so that a link to the root is broken."""
    with tempfile.TemporaryDirectory() as root:
        Path(root, "book").symlink_to(SITE.resolve())
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/book/"
            server.shutdown()


@cache
def html_of(name):
    return BeautifulSoup((SITE / name).read_text(encoding="utf-8"), "html.parser")


@cache
def anchors_in(name):
    return {element["id"] for element in html_of(name).select("[id]")}


def is_broken(url, site):
    """Whether a link to this host misses its file, or its place in that file."""
    if urlsplit(url).netloc != urlsplit(site).netloc:
        return False
    address, anchor = urldefrag(url)
    name = unquote(re.sub(r"/$", "/index.html", address.partition("?")[0]).removeprefix(site))
    return not (SITE / name).is_file() or (anchor != "" and unquote(anchor) not in anchors_in(name))


def check_page(tab, events, site, name):
    events.clear()
    tab.goto(site + name)
    widths_of = defaultdict(list)
    for width in WIDTHS:
        tab.set_viewport_size({"width": width, "height": HEIGHT})
        for fault in tab.evaluate(FAULTS_ON_SCREEN):
            widths_of[fault].append(width)
    links = tab.evaluate("[...document.links].map(link => link.href)")
    faults = [
        *events,
        *(f"{fault}, at {sorted(set(widths))} px" for fault, widths in widths_of.items()),
        *(f"A broken link: {link}" for link in sorted(set(links)) if is_broken(link, site)),
    ]
    return "\n".join(faults) or None


def check_chapter(path):
    """The page has each solution, folded, and the imports; and it asks for nothing that only a notebook can do."""
    main, cells = html_of(page_of(path)).main, nbformat.read(path, 4).cells
    solutions, written = main.select("details:not(.code-fold)"), sum("<details" in cell.source for cell in cells)
    code = "\n".join(block.get_text() for block in main.select("pre"))
    lesson = "\n".join(cell.source for cell in cells if "infonb.exercises" not in cell.source)
    imports = re.findall(r"^(?:from \S+ )?import .*", lesson, re.MULTILINE)
    prose = [paragraph.get_text() for paragraph in main.select("p")]
    faults = [f"It does not show: {line}" for line in imports if line not in code]
    faults += [f"It says: {text}" for text in prose if re.search(r"\bDrag\b|\bdrag the\b", text)]
    if "Not answered yet" in main.get_text():
        faults.append('It says "Not answered yet".')
    if len(solutions) != written or any(solution.has_attr("open") for solution in solutions):
        faults.append(f"It should have {written} solutions, all folded.")
    return "\n".join(faults) or None


def check_sidebar():
    sidebar = html_of("index.html").select_one("#quarto-sidebar")
    listed = [link["href"].removeprefix("./") for link in sidebar.select("a.sidebar-link[href]")]
    sections = [section.get_text().strip() for section in sidebar.select(".sidebar-item-section > div")]
    searched = {urldefrag(entry["href"]).url for entry in json.loads((SITE / "search.json").read_bytes())}
    assert listed[1 : len(CHAPTERS) + 1] == [page_of(path) for path in CHAPTERS], listed
    assert not any(map(MACHINERY.search, listed)), listed
    assert len(sections) == len(set(sections)), sections
    assert searched == set(listed), searched ^ set(listed)


def first_result(tab, query):
    """The address that a search offers first, without the query that it carries."""
    box, results = tab.locator("#quarto-search input"), tab.locator("#quarto-search-results .search-result-link")
    box.fill("")
    expect(results).to_have_count(0)
    box.fill(query)
    return re.sub(r"\?[^#]*", "", results.first.evaluate("link => link.href"))


def check_search(tab, site):
    tab.set_viewport_size({"width": max(WIDTHS), "height": HEIGHT})
    tab.goto(site + "reference/limits.html")
    for query, page in ("scorer scikit", "translations"), ("pos_weight", "translations"), ("交叉熵", "glossary"):
        assert f"/{page}.html" in (found := first_result(tab, query)), (query, found)


def check_names(tab, site):
    """A search for any public name leads first to the heading of its entry in the reference."""
    reference, faults = "reference/functions.html", []
    names = {name.rpartition(".")[2] for name in public()}
    tab.set_viewport_size({"width": max(WIDTHS), "height": HEIGHT})
    tab.goto(site + "index.html")
    for name in sorted(names | {"infonb.entropy()"}):
        page, anchor = urldefrag(first_result(tab, name))
        heading = anchor and page == site + reference and html_of(reference).find(id=anchor).select_one("h2, h3, h4")
        if not heading or re.findall(r"\w+", name)[-1] != re.findall(r"\w+", heading.get_text())[-1]:
            faults.append(f"{name} leads to {page}#{anchor}")
    return "\n".join(faults) or None


def check_download(tab, site, path):
    """A downloaded chapter has the code and outputs of its source, and its links lead back to the site."""
    tab.goto(site + page_of(path))
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Download this chapter").click()
    fetched, source = (nbformat.read(file, 4).cells for file in (download.value.path(), path))
    assert download.value.suggested_filename == path.name
    assert all(one == other for one, other in zip(fetched, source, strict=True) if one.cell_type == "code")
    prose = "".join(cell.source for cell in fetched if cell.cell_type == "markdown")
    links = re.findall(r"\]\(([^)#]\S*?)\)", prose)
    astray = [link for link in links if not urlsplit(link).netloc or is_broken(urljoin(site, link), site)]
    assert links and not astray, astray


def open_tab(browser, site):
    """A tab that is kept from other hosts, and the list to which it adds each thing that goes wrong."""
    tab, events = browser.new_page(), []

    def refuse(route):
        events.append(f"It asks for {route.request.url}")
        route.abort()

    tab.set_default_timeout(1000 * PATIENCE)
    tab.route(re.compile(f"^(?!{re.escape(urljoin(site, '/'))})https?:"), refuse)
    tab.on("response", lambda response: response.status >= 400 and events.append(f"It lacks {response.url}"))
    tab.on("pageerror", lambda error: events.append(f"A script fails: {error.message}"))
    return tab, events


def main(only):
    expect.set_options(timeout=1000 * PATIENCE)
    with served() as site, sync_playwright() as playwright:
        tab, events = open_tab(playwright.chromium.launch(executable_path=find_chromium()), site)
        checks = {name: partial(check_page, tab, events, site, name) for name in only or map(page_of, NOTEBOOKS)}
        if not only:
            for path in CHAPTERS:
                checks[f"{page_of(path)} reads as a page"] = partial(check_chapter, path)
                checks[f"{path.name} downloads"] = partial(check_download, tab, site, path)
            checks["the sidebar and the search hold the book alone"] = check_sidebar
            checks["a search finds a topic"] = partial(check_search, tab, site)
            checks["a search for a name finds its entry first"] = partial(check_names, tab, site)
        results = [report(name, check) for name, check in checks.items()]
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return not all(results)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
