"""Rebuilds the package in the current directory from its notebooks."""

import shutil
import subprocess
from pathlib import Path

from write_stub import write_stub

package = Path("infonb")
# nbdev would leave the module of a notebook that has been renamed or removed.
shutil.rmtree(package, ignore_errors=True)
subprocess.run(["nbdev-export"], check=True)
shutil.copytree("nbs/reference/data", package / "data")
(package / "py.typed").touch()
write_stub()
