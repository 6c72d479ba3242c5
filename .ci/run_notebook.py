"""Runs one notebook, without the cells that are flagged. In a chapter it then answers the exercises."""

import os
import sys
from pathlib import Path

from execnb.shell import CaptureShell
from exercises import answer_all
from fastcore.nbio import read_nb
from nbdev.config import get_config
from nbdev.test import nb_test_cells

if __name__ == "__main__":  # A notebook may start processes, which import this file again.
    path = Path(sys.argv[1]).resolve()
    wanted = {cell.id for cell in nb_test_cells(path, get_config().tst_flags.split())}
    notebook, shell = read_nb(path), CaptureShell(path, profile=False)
    os.chdir(path.parent)
    try:
        shell.run_all(notebook, exc_stop=True, preproc=lambda cell: cell.id not in wanted, cell_timeout=600)
    except Exception:
        sys.exit(shell.prettytb(fname=path))
    if path.parent.name == "nbs" and path.name[:2].isdecimal():
        answer_all(shell, notebook.cells, int(path.name[:2]))
