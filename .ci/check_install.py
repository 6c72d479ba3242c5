"""Installs a wheel, and then the git URL of this checkout, in bare environments, and uses each as a user would."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

USE = """
import importlib.util
import math

import infonb

assert "site-packages" in infonb.__file__
assert not any(importlib.util.find_spec(name) for name in ("nbdev", "fastcore", "IPython", "sklearn"))

bits: float = infonb.entropy([0.5, 0.5], base=2)
assert bits == 1
assert math.isclose(infonb.categorical_cross_entropy([0], logits=[[0.0, 0.0]]), math.log(2))
assert len(infonb.datasets.space_worms()) == 200 and len(infonb.datasets.weather()) == 14
assert len(infonb.datasets.marriage()) == 12
ranking = infonb.rank_features(infonb.datasets.penguins(), "species")
assert ranking.table["significant"].sum() == 5 and infonb.plots.ranking_bars(ranking).patches

for estimator in "FeatureSelector", "Discretizer", "DecisionTree":
    try:
        getattr(infonb, estimator)
    except ImportError as error:
        assert "pip install scikit-learn" in str(error)
    else:
        raise AssertionError(f"{estimator} was imported without scikit-learn.")


def misuse() -> None:
    # Strict mypy reports an unused ignore, so these pass only if the installed types catch the mistakes.
    infonb.entropy([1.0], base="two")  # type: ignore[call-overload]
    infonb.entropyy  # type: ignore[attr-defined]
"""

checkout = Path.cwd()
with tempfile.TemporaryDirectory() as folder:

    def run(*command):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        subprocess.run(command, cwd=folder, env=environment | {"MPLBACKEND": "agg"}, check=True)

    # This builds the wheel from the sdist, which tests both.
    run(sys.executable, "-m", "build", "--quiet", "--outdir", "dist", checkout)
    Path(folder, "use.py").write_text(USE)
    sources = {"wheel": next(Path(folder, "dist").glob("*.whl")), "git": f"git+{checkout.as_uri()}"}
    for name, source in sources.items():
        python = Path(folder, name, "bin", "python")
        run(sys.executable, "-m", "venv", name)
        run(python, "-m", "pip", "install", "--quiet", "--no-compile", source)
        run(python, "use.py")
        run(sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "use.py")
        print(f"The {name} install works.")
