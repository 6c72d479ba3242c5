"""Runs every check of `make test` without changing a file, and counts the results."""

import ast
import copy
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import nbformat
from fastcore.nbio import read_nb
from nbdev.clean import clean_nb
from nbdev.config import get_config
from nbdev.test import nb_test_cells

NOTEBOOKS = sorted(path for path in Path("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
KEPT_METADATA = "allowed_cell_metadata_keys", "allowed_out_metadata_keys"
LOCAL_PATH = re.compile(r"/(home|root|tmp|Users)/|site-packages|ipykernel_\d")
CHAPTERS = [path for path in NOTEBOOKS if path.parent.name == "nbs" and path.name[:2].isdecimal()]
# Each may import those before it.
FOLDERS = "kernels", "inputs", "predictions", "counts", "reports", "features", "trees"
# Notebooks run side by side, and idle BLAS threads would spin on the cores that they need.
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "OPENBLAS_NUM_THREADS": "1",
}


def run(*command, cwd=None):
    """What a command printed if it failed, or None."""
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    return f"{done.stdout}{done.stderr}exit code {done.returncode}" if done.returncode else None


def run_notebook(path):
    return run(sys.executable, ".ci/run_notebook.py", path)


def files_of(package):
    paths = (path for path in package.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(package): path.read_bytes() for path in paths}


def check_export():
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree("nbs", Path(folder, "nbs"))
        shutil.copy("pyproject.toml", folder)
        if failure := run(sys.executable, Path(".ci/export.py").resolve(), cwd=folder):
            return failure
        exported, committed = files_of(Path(folder, "infonb")), files_of(Path("infonb"))
    stale = sorted(str(path) for path in exported | committed if exported.get(path) != committed.get(path))
    return f"These differ from what the notebooks export; run `make export`: {stale}" if stale else None


def check_clean():
    problems = []
    for path in NOTEBOOKS:
        stored = json.loads(path.read_text(encoding="utf-8"))
        cleaned = copy.deepcopy(stored)
        nbformat.validate(copy.deepcopy(stored))
        clean_nb(cleaned, **{key: get_config()[key] for key in KEPT_METADATA})
        if cleaned != stored:
            problems.append(f"{path} is not clean; run `make export`.")
        if len("".join(stored["cells"][0]["source"]).split("\n\n")) > 2:
            problems.append(f"{path} has text after its title and summary, which the site would drop. Split the cell.")
        for output in (output for cell in stored["cells"] for output in cell.get("outputs", ())):
            text = "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))
            if output["output_type"] == "error" or output.get("name") == "stderr" or LOCAL_PATH.search(text):
                problems.append(f"{path} stores an error, a warning or a local path: {text[:200]}")
    return "\n".join(problems) or None


def has_directive(cell, name):
    return cell.cell_type == "code" and re.search(rf"^#\| *{name}", cell.source, re.MULTILINE)


def check_unfolded():
    problems = [
        f"{path} folds the exported cell {cell.id}. Show it, or move its code to nbs/internals/."
        for path in CHAPTERS
        for cell in read_nb(path).cells
        if has_directive(cell, "export")
        and (
            has_directive(cell, "(code-fold|hide|echo: *false|include: *false)")
            or cell.metadata.get("jupyter", {}).get("source_hidden")
        )
    ]
    return "\n".join(problems) or None


def check_alt_text():
    problems = [
        f"{path} draws a figure in the cell {cell.id}, which has no `#| fig-alt:`."
        for path in NOTEBOOKS
        for cell in read_nb(path).cells
        if any("image/png" in output.get("data", ()) for output in cell.get("outputs", ()))
        and not has_directive(cell, "fig-alt:")
    ]
    return "\n".join(problems) or None


def exported_modules():
    """Each module's dotted name, and the path of the notebook that it comes from."""
    found = ((has_directive(cell, r"default_exp (\S+)"), path) for path in NOTEBOOKS for cell in read_nb(path).cells)
    return {f"infonb.{match[1]}": path for match, path in found if match}


def imports_of(module, modules):
    """The package's modules that `module` imports, even inside a function or only for a type checker."""
    source = Path(*module.split(".")).with_suffix(".py").read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            choices = [[alias.name] for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            choices = [[f"{parent}.{alias.name}", parent] for alias in node.names]
        else:
            continue
        for names in choices:
            yield from [found for name in names for found in (name, f"{name}.__init__") if found in modules][:1]


def layer(module, path):
    """A module may import from its own layer and from lower ones."""
    if module.startswith("infonb.internals."):
        return 0, FOLDERS.index(path.parent.name) if path.parent.name in FOLDERS else len(FOLDERS)
    if path in CHAPTERS:
        return 1, CHAPTERS.index(path)
    return 2, int(module == "infonb.__init__")  # Plots, estimators and the like, and last the flat API.


def check_imports():
    modules = exported_modules()
    graph = {module: set(imports_of(module, modules)) for module in modules}
    problems = [
        f"{module} imports {other}, which comes after it."
        for module, others in graph.items()
        for other in sorted(others)
        if layer(other, modules[other]) > layer(module, modules[module])
    ]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        problems.append(f"Imports run in a circle: {' -> '.join(reversed(error.args[1]))}")
    return "\n".join(problems) or None


def count_cells(path):
    """How many of a notebook's cells of code are run, and how many are skipped for their flags."""
    wanted = sum(cell.cell_type == "code" for cell in nb_test_cells(path, get_config().tst_flags.split()))
    return wanted, sum(cell.cell_type == "code" for cell in read_nb(path).cells) - wanted


def report(name, check):
    start = time.monotonic()
    try:
        failure = check()
    except Exception as error:
        failure = repr(error)
    print(
        f"{'FAIL' if failure else 'ok  '} {name} ({time.monotonic() - start:.0f} s)\n{failure or ''}".strip(),
        flush=True,
    )
    return failure is None


def main():
    cells = {path: count_cells(path) for path in NOTEBOOKS}
    lines = {path: f"{path}: {ran} cells run, {skipped} skipped" for path, (ran, skipped) in cells.items()}
    notebooks = {lines[path]: partial(run_notebook, path) for path, (ran, _) in cells.items() if ran}
    tools = {
        "mypy --strict": partial(run, "mypy"),
        "results have the types that mypy is told": partial(run, sys.executable, ".ci/check_types.py"),
        "the reference is whole, fresh and true": partial(run, sys.executable, ".ci/check_reference.py"),
        "some notebook ran": lambda: None if notebooks else "No notebook with code was found in nbs/.",
        "infonb/ is what the notebooks export": check_export,
        "imports run one way": check_imports,
        "no chapter folds an exported cell": check_unfolded,
        "figures have alt text": check_alt_text,
        "notebooks are clean": check_clean,
        "ruff check": partial(run, "ruff", "check", "--no-cache"),
        "ruff format": partial(run, "ruff", "format", "--check", "--no-cache"),
    }
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        started = [pool.map(report, checks, checks.values()) for checks in (tools, notebooks)]
        of_tools, of_notebooks = map(list, started)
    for path, (ran, skipped) in cells.items():
        if skipped and not ran:
            print(f"skip {lines[path]}")
    skips = [skipped for _, skipped in cells.values() if skipped]
    print(f"Notebooks: {sum(of_notebooks)} of {len(of_notebooks)} ran without an error")
    print(f"Tools: {sum(of_tools)} of {len(of_tools)} found nothing")
    print(f"Skipped: {sum(skips)} cells in {len(skips)} notebooks, flagged {', '.join(get_config().tst_flags.split())}")
    results = of_tools + of_notebooks
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
