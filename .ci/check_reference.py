"""Checks that every public docstring is whole, that its examples run, and that the stored page is made from them."""

import doctest
import inspect
import re
import sys
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from check import NOTEBOOKS
from fastcore.nbio import read_nb
from reference import BOOK, Docstring, anchor, groups, members, page, parameters, public

import infonb

PAGE = BOOK / "reference" / "functions.ipynb"


def parameter_faults(thing, known=()):
    passed, listed = [each.name for each in parameters(thing) or ()], Docstring.of(thing).names("Parameters")
    yield from (f"does not describe the parameter {name}" for name in passed if name not in [*listed, *known])
    yield from (f"describes {name}, which is no parameter" for name in listed if name not in passed)


def docstring_faults(thing):
    docstring, returned = Docstring.of(thing), inspect.get_annotations(thing).get("return")
    if not docstring.prose:
        yield "has no summary"
    yield from parameter_faults(thing)
    if returned is not None and "Returns" not in docstring.sections:
        yield "has no section Returns"
    if returned is Any:
        yield "returns Any; see nbs/internals/inputs/07_results.ipynb"
    if ">>> " not in docstring.sections.get("Examples", ""):
        yield "has no example"
    for name, member in members(thing).items():
        if not member.__doc__ and name not in docstring.names("Attributes"):
            yield f"does not describe .{name}"
        if callable(member):  # A short method may name its parameters in its prose, or share one with its class.
            known = [*re.findall(r"`(\w+)`", Docstring.of(member).prose), *docstring.names("Parameters")]
            yield from (f"{fault}, in .{name}" for fault in parameter_faults(member, known))


def example_faults(name, thing):
    """The examples see only what the page says that they import."""
    report = []
    for each in thing, *members(thing).values():
        scope = {"infonb": infonb, "np": np, "pd": pd}
        test = doctest.DocTestParser().get_doctest(each.__doc__ or "", scope, name, None, None)
        doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE).run(test, out=report.append)
        plt.close("all")
    return report


def page_faults():
    outputs = [output for cell in read_nb(PAGE).cells for output in cell.get("outputs", ())]
    if ["".join(output["data"]["text/markdown"]) for output in outputs] != [page()]:
        yield "The page of functions is stale; run `make outputs NB=nbs/reference/functions.ipynb`."


def link_faults():
    anchors = {*public(), *map(anchor, groups())}
    for path in NOTEBOOKS:
        wanted = set(re.findall(r"functions\.ipynb#([\w.-]+)\)", path.read_text(encoding="utf-8")))
        yield from (f"{path.name} links to {name}, which has no entry." for name in sorted(wanted - anchors))


def faults():
    yield from page_faults()
    yield from link_faults()
    for name, thing in public().items():
        yield from (f"infonb.{name} {fault}." for fault in docstring_faults(thing))
        yield from example_faults(name, thing)


if __name__ == "__main__":
    plt.switch_backend("agg")
    sys.exit("\n".join(faults()) or None)
