"""Runs every check of `make test` without changing a file, and counts the results."""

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
from pathlib import Path

import nbformat
from nbdev.clean import clean_nb
from nbdev.config import get_config
from nbdev.test import nb_test_cells

NOTEBOOKS = sorted(path for path in Path("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
KEPT_METADATA = "allowed_cell_metadata_keys", "allowed_out_metadata_keys"
LOCAL_PATH = re.compile(r"/(home|root|tmp|Users)/|site-packages|ipykernel_\d")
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
    flags = get_config().tst_flags.split()
    runnable = [path for path in NOTEBOOKS if nb_test_cells(path, flags)]
    checks = {
        "mypy --strict": partial(run, "mypy"),
        **{str(path): partial(run_notebook, path) for path in runnable},
        "some notebook ran": lambda: None if runnable else "No notebook with code was found in nbs/.",
        "infonb/ is what the notebooks export": check_export,
        "notebooks are clean": check_clean,
        "ruff check": partial(run, "ruff", "check", "--no-cache"),
        "ruff format": partial(run, "ruff", "format", "--check", "--no-cache"),
    }
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        results = list(pool.map(report, checks, checks.values()))
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
