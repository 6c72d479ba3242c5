"""Writes infonb/_api.pyi: every public name, with overloads for the functions whose result follows their input."""

import ast
import copy
import re
from pathlib import Path

PACKAGE = Path("infonb")
HEADER = """\
# Written by `make export` from the public functions' annotations. Do not edit.
# The kinds of input overlap, as a Series is also array-like, and the first that matches is the right one.
# mypy: disable-error-code="overload-overlap"
from collections.abc import Mapping, Sequence
from typing import Any, Literal, overload

import pandas as pd

from .internals.inputs.results import (
    AnyShape, Floats, HasColumns, Number, OtherFrame, Outcome, PandasFrame, PandasSeries, Rows
)
"""
FOLLOWS_INPUT = re.compile(r"\b(SameShape|PerRow|Loss|BinaryLoss)\b")
EITHER = "float | Floats"  # An array's type does not say how many axes it has.
# For each annotation of internals/inputs/results.py, the kinds of input and what comes back for each.
SAME_SHAPE = {
    "Number": "float",
    "Mapping[Outcome, float]": "dict[Outcome, float]",
    "PandasSeries": "pd.Series[float]",
    "PandasFrame": "pd.DataFrame",
    "OtherFrame": "OtherFrame",
    "AnyShape": "Floats",
}
PER_ROW = {
    "Sequence[Number] | Mapping[Any, float] | PandasSeries": "float",
    "PandasFrame": "pd.Series[float]",
    "Rows | HasColumns": "Floats",
    "AnyShape": EITHER,
}
# A loss for each example, and the gradient. Nobody asks that of one example, so an array is taken to be a batch.
PER_EXAMPLE = {
    "Sequence[Number]": ("float", "Floats"),
    "Mapping[Outcome, float]": ("float", "dict[Outcome, float]"),
    "PandasSeries": ("float", "pd.Series[float]"),
    "PandasFrame": ("pd.Series[float]", "pd.DataFrame"),
    "OtherFrame": ("Floats", "OtherFrame"),
    "AnyShape": ("Floats", "Floats"),
}


def of_pair(first, second):
    """What comes back for two inputs, from what would for each. The first that has rows lends its labels."""
    if first == EITHER:
        return "Floats | pd.Series[float]" if second.startswith("pd.") else "Floats" if second == "Floats" else EITHER
    return second if first == "float" else first


def measure_cases(function, returns):
    """Each overload's annotations and its return type, for a function whose positional parameters are the data."""
    first, *others = (argument.arg for argument in function.args.args)
    for kind, result in (SAME_SHAPE if returns == "SameShape" else PER_ROW).items():
        if not others:
            yield {first: kind}, result
        for second in others:
            for other_kind, other_result in PER_ROW.items():
                yield {first: kind, second: other_kind}, of_pair(result, other_result)


def loss_cases(function, returns):
    """The same for a loss, whose data are its `probs` or `logits`."""
    keywords = {argument.arg: ast.unparse(argument.annotation) for argument in function.args.kwonlyargs}
    reduced, has_gradient = {"reduction": "Literal['mean', 'sum']"}, returns.startswith("tuple")
    if not has_gradient:
        yield reduced, "float"
    kinds = {kind: (result, result) for kind, result in SAME_SHAPE.items()} if "BinaryLoss" in returns else PER_EXAMPLE
    for kind, (losses, gradient) in kinds.items():
        if not has_gradient and kind not in losses and "Outcome" not in losses:  # A type variable must occur twice.
            kind = kind.replace("Outcome", "Any").replace("OtherFrame", "HasColumns")
        data = {name: keywords[name].replace("Values", kind) for name in ("probs", "logits") if name in keywords}
        if has_gradient:
            yield data | reduced, f"tuple[float, {gradient}]"
        yield data | {"reduction": "Literal['none']"}, f"tuple[{losses}, {gradient}]" if has_gradient else losses


def overloads(function):
    """The text of each. Editors show the docstring of the first for all of them."""
    returns = ast.unparse(function.returns)
    cases = loss_cases if "Loss" in returns else measure_cases
    for number, (annotations, result) in enumerate(cases(function, returns)):
        arguments = copy.deepcopy(function.args)
        for argument in arguments.args + arguments.kwonlyargs:
            if argument.arg in annotations:
                argument.annotation = ast.Name(annotations[argument.arg])
        if annotations.get("reduction") == "Literal['none']":  # It is not the default, so it must be passed.
            arguments.kw_defaults[[argument.arg for argument in arguments.kwonlyargs].index("reduction")] = None
        body = " ..." if number else f'\n    r"""{ast.get_docstring(function, clean=False)}"""'
        yield f"@overload\ndef {function.name}({ast.unparse(arguments)}) -> {result}:{body}"


def statements(path):
    return ast.parse(path.read_text(encoding="utf-8")).body


def imports_in(body):
    """The statement that brings in each name that a module imports by name."""
    return {
        alias.name: f"from {'.' * node.level}{node.module} import {alias.name}"
        for node in body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def write_stub():
    api = statements(PACKAGE / "__init__.py")
    lists = [node for node in api if isinstance(node, ast.Assign) and node.targets[0].id in ("_all_", "_ESTIMATORS")]
    modules = {path.stem: statements(path) for path in sorted(PACKAGE.glob("[!_]*.py"))}
    homes = {
        node.name: (module, node)
        for module, body in modules.items()
        for node in body
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    imports, definitions = set(), []
    for name in (name for node in lists for name in ast.literal_eval(node.value)):
        module, node = homes.get(name, (None, None))
        if not node:  # A submodule, or a name that the flat API imports itself.
            imports.add(f"{imports_in(api).get(name, f'from . import {name}')} as {name}")
        elif isinstance(node, ast.FunctionDef) and FOLLOWS_INPUT.search(ast.unparse(node.returns)):
            definitions.append("\n".join(overloads(node)))
            used = {part.id for part in ast.walk(node.args) if isinstance(part, ast.Name)}
            own = [each.name.id for each in modules[module] if isinstance(each, ast.TypeAlias)]
            known = imports_in(modules[module]) | {word: f"from .{module} import {word}" for word in own}
            imports |= {known[word] for word in used & known.keys() - imports_in(ast.parse(HEADER).body).keys()}
        else:
            imports.add(f"from .{module} import {name} as {name}")
    text = HEADER + "\n".join(sorted(imports)) + "\n\n" + "\n\n".join(definitions) + "\n"
    (PACKAGE / "_api.pyi").write_text(text, encoding="utf-8")
