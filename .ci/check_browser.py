"""Reads a copy of the book as a learner would, in the JupyterLab of `make lab` and a headless Chromium."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PATIENCE = 300  # Seconds. Only a failure waits this long; a first run compiles each loop that a chapter uses.
WINDOW = {"width": 1280, "height": 900}
DRAG_STEPS = 100  # Mouse moves, sent far faster than a figure can be drawn.
MOST_LATE_REDRAWS = 3  # At release one picture may be on its way, one being drawn, and one value waiting.
QUIET = 3  # Seconds without a redraw, after which none is expected. A slow machine can only count too few.
PANEL = "jupyterapp.shell.currentWidget"
COUNT_REDRAWS = """image => {
    window.redraws = 0
    new MutationObserver(changes => window.redraws += changes.length).observe(image, {attributeFilter: ["src"]})
}"""
RANKING = """import infonb

table = infonb.datasets.penguins()
infonb.rank_features(table.assign(the_species_under_another_name=table["species"]), "species")"""


@contextmanager
def lab(folder):
    """The address that `make lab` prints, when it serves a copy of the notebooks and keeps its settings in `folder`."""
    shutil.copytree("nbs", folder / "nbs")
    homes = "JUPYTER_CONFIG_DIR JUPYTER_DATA_DIR JUPYTER_RUNTIME_DIR JUPYTERLAB_SETTINGS_DIR JUPYTERLAB_WORKSPACES_DIR"
    environment = os.environ | {name: str(folder / name) for name in [*homes.split(), "IPYTHONDIR"]}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = (
        f"--no-browser --ip=127.0.0.1 --port={port} --expose-app-in-browser --LabApp.extension_manager=readonly"
        " --LabApp.news_url=None --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
    )
    log = folder / "lab.log"
    with log.open("w") as output:
        command = ["make", "lab", f"NBS={folder / 'nbs'}", f"LAB_FLAGS={flags}"]
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output, start_new_session=True)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (address := re.search(r"(http://\S+token=\w+)\s", log.read_text())):
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{log.read_text()}`make lab` printed no address.\n0 passed, 1 failed")
            time.sleep(0.2)
        yield address[1]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGTERM)
        server.wait()


def command(page, name):
    page.evaluate("async name => { await jupyterapp.commands.execute(name) }", name)


def notebook(page):
    """The notebook in front. Those in the tabs behind it stay laid out, and so count as visible too."""
    return page.locator("id=" + page.evaluate(f"{PANEL}.id"))


def cell_with(page, text, after=0):
    """The first cell that holds `text`, or one `after` it, scrolled to: cells out of view may not be in the page."""
    find = f"text => {PANEL}.content.widgets.findIndex(cell => cell.model.sharedModel.source.includes(text))"
    at = page.evaluate(find, text)
    assert at >= 0, f"No cell holds {text}."
    page.evaluate(f"at => {{ {PANEL}.content.activeCellIndex = at; {PANEL}.content.scrollToItem(at) }}", at + after)
    return notebook(page).locator(f'.jp-Cell[data-windowed-list-index="{at + after}"]')


def wait_for_notebook(page, path):
    page.wait_for_function(f"path => window.jupyterapp && {PANEL}?.context?.path === path", arg=path)
    page.wait_for_function(f"{PANEL}.context.isReady && {PANEL}.sessionContext.session?.kernel?.status === 'idle'")


def follow(page, link, path):
    page.get_by_role("tab", name="index.ipynb").click()
    cell_with(page, f"[{link}]").get_by_role("link", name=link).click()
    wait_for_notebook(page, path)


def run_all(page):
    command(page, "notebook:run-all-cells")
    cells = page.evaluate(f"{PANEL}.model.toJSON().cells.filter(cell => cell.cell_type === 'code')")
    errors = [output for cell in cells for output in cell["outputs"] if output["output_type"] == "error"]
    assert not errors and all(cell["execution_count"] for cell in cells), errors


def retype(page, cell, source):
    cell.locator(".cm-content").fill(source)
    command(page, "notebook:run-cell")
    return cell.locator(".jp-OutputArea")


def address_opens_the_book(page):
    wait_for_notebook(page, "index.ipynb")
    expect(notebook(page).get_by_role("heading", level=1)).to_contain_text("infonb")


def link_opens_a_chapter_that_runs(page):
    follow(page, "1. Distributions", "01_distributions.ipynb")
    run_all(page)


def answers_are_marked(page):
    expect(cell_with(page, 'check("1.1"').locator(".jp-OutputArea")).to_contain_text("Not answered yet")
    for exercise, right, wrong in ("1.1", 0.2, 0.1), ("1.2", 0.1, 0.2):
        for answer, verdict in (right, "Right."), (wrong, "Not right yet."):
            source = f'from infonb.exercises import check\n\ncheck("{exercise}", {answer})'
            expect(retype(page, cell_with(page, f'check("{exercise}"'), source)).to_contain_text(verdict)


def solution_is_hidden_until_opened(page):
    solution = cell_with(page, 'check("1.1"', after=1).locator("details")
    expect(solution.locator("summary")).to_be_visible()
    expect(solution.locator("pre").first).to_be_hidden()
    solution.locator("summary").click()
    expect(solution.locator("pre").first).to_be_visible()


def notes_fit_the_window(page):
    expect(page.locator("#filebrowser")).to_be_visible()
    output = retype(page, cell_with(page, 'check("1.2"'), RANKING)
    note = output.get_by_text("may be a leak")
    note.scroll_into_view_if_needed()
    # A pixel may be lost to rounding.
    expect(note).to_be_in_viewport(ratio=0.99)
    assert output.locator(".jp-OutputArea-output").evaluate("output => output.scrollLeft") == 0


def long_lines_are_in_view(page):
    follow(page, "2. Information", "02_information.ipynb")
    code = cell_with(page, "def entropy_term(p: float)").locator(".cm-scroller")
    expect(code).to_contain_text("def entropy_term")
    assert code.evaluate("code => code.scrollWidth <= code.clientWidth"), "The cell scrolls sideways."


def edited_formula_is_used(page):
    run_all(page)
    definition, exercise = "def entropy_term(p: float)", 'check("2.4"'
    find = f"text => {PANEL}.model.toJSON().cells.find(cell => cell.source.includes(text)).source"
    source = page.evaluate(find, definition)
    for term, verdict in ("p * (1 - p)", "Right."), ("-p * lgo(p)", "name 'lgo' is not defined"):
        retype(page, cell_with(page, definition), source.replace("-p * log(p)", term))
        output = retype(page, cell_with(page, exercise), f"{exercise}, entropy(worms))")
        expect(output).to_contain_text(verdict)
    expect(output).to_contain_text(re.compile(r"-> \d+ +return -p \* lgo\(p\)"))
    expect(output).not_to_contain_text("internals")


def figure_follows_its_slider(page):
    follow(page, "3. Divergence", "03_divergence.ipynb")
    run_all(page)
    cell = cell_with(page, "explore(two_coins")
    picture, handle = cell.locator("img.widget-image"), cell.locator(".noUi-handle").first
    first = picture.get_attribute("src")
    track = cell.locator(".noUi-base").first
    handle.hover()
    page.mouse.down()
    box = track.bounding_box()
    page.mouse.move(box["x"] + 0.9 * box["width"], box["y"])
    expect(picture).not_to_have_attribute("src", first)

    picture.evaluate(COUNT_REDRAWS)
    page.mouse.move(box["x"] + 0.1 * box["width"], box["y"], steps=DRAG_STEPS)
    page.mouse.up()
    at_release = page.evaluate("redraws")
    seen = None
    while seen != (seen := page.evaluate("redraws")):
        page.wait_for_timeout(1000 * QUIET)
    assert seen - at_release <= MOST_LATE_REDRAWS, f"{seen - at_release} of {seen} redraws came after the release."


def saved_chapter_shows_the_still(page):
    command(page, "docmanager:save")
    page.evaluate(f"{PANEL}.sessionContext.shutdown()")
    command(page, "application:close")
    follow(page, "3. Divergence", "03_divergence.ipynb")
    cell = cell_with(page, "explore(two_coins")
    expect(cell.locator(".jp-RenderedImage img")).to_be_visible()
    expect(cell.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\d"))  # So it is this run that was saved.
    expect(cell).not_to_contain_text("model not found")


# In this order: each goes on from where the last has left the page.
STEPS = [
    address_opens_the_book,
    link_opens_a_chapter_that_runs,
    answers_are_marked,
    solution_is_hidden_until_opened,
    notes_fit_the_window,
    long_lines_are_in_view,
    edited_formula_is_used,
    figure_follows_its_slider,
    saved_chapter_shows_the_still,
]


def passes(step, page):
    name = step.__name__.replace("_", " ")
    try:
        step(page)
    except Exception:
        print(f"FAIL {name}\n{traceback.format_exc()}", flush=True)
        return False
    print(f"ok   {name}", flush=True)
    return True


def find_chromium():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    return next(found, None) or sys.exit("This test needs Chromium or Chrome on the PATH.")


def main():
    chromium = find_chromium()
    expect.set_options(timeout=1000 * PATIENCE)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        lab(Path(folder)) as address,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport=WINDOW)
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(address)
        results = [passes(step, page) for step in STEPS]
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
