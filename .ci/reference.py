"""Reads the docstrings of the public names, and writes the text of nbs/reference/functions.ipynb from them."""

import inspect
import re
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from fastcore.nbio import read_nb

import infonb

BOOK = Path(__file__).resolve().parent.parent / "nbs"
HEADING = re.compile(r"^(\w[\w ]*)\n-{3,}\n", re.MULTILINE)
FIELD = re.compile(r"^(\*{0,2}\w+(?:, \w+)*) : ?", re.MULTILINE)
CODE = re.compile(r'(`[^`]*`|(?:\w+=)?"\w+")')  # A word in quotes is an option's value, and must keep straight ones.
WIDTH = 88  # Characters. A longer signature is folded.


class Docstring(NamedTuple):
    prose: str
    sections: dict[str, str]

    @classmethod
    def of(cls, thing):
        prose, *parts = HEADING.split(inspect.cleandoc(thing.__doc__ or "") + "\n")
        return cls(prose.strip(), {title: text.strip() for title, text in zip(parts[::2], parts[1::2], strict=True)})

    def fields(self, title):
        """The entries `name, name : text` of a section, as pairs of names and text."""
        _, *parts = FIELD.split(self.sections.get(title, ""))
        return [(names.split(", "), text) for names, text in zip(parts[::2], parts[1::2], strict=True)]

    def names(self, title):
        return [name.lstrip("*") for names, _ in self.fields(title) for name in names]


@cache
def public():
    """Each public name, as it is written after `infonb.`, and what it names."""
    found = {name: getattr(infonb, name) for name in dir(infonb)}
    for module in [name for name, thing in found.items() if inspect.ismodule(thing)]:
        held = found.pop(module)
        found |= {f"{module}.{name}": getattr(held, name) for name in held.__all__}
    return found


def members(thing):
    """The public methods and properties of a class, without those that it has from scikit-learn."""
    found = {}
    for owner in thing.__mro__ if inspect.isclass(thing) else ():
        for name, member in vars(owner).items():
            is_code = inspect.isfunction(member) or isinstance(member, property | cached_property)
            if is_code and not name.startswith("_") and owner.__module__.startswith("infonb."):
                found.setdefault(name, inspect.unwrap(member))  # scikit-learn wraps `transform`.
    return found


def parameters(thing):
    """Those that a caller passes. A result such as a `Ranking` is made by the library, from its internals."""
    if inspect.isclass(thing) and "Parameters" not in Docstring.of(thing).sections and is_result(thing):
        return None
    return [parameter for name, parameter in inspect.signature(thing).parameters.items() if name != "self"]


def is_result(kind):
    return any(getattr(thing, "__annotations__", {}).get("return") is kind for thing in public().values())


def signature(name, thing):
    """Without the annotations, which the entry's words say better."""
    if not callable(thing) or (passed := parameters(thing)) is None:
        return name
    return name + str(inspect.Signature([each.replace(annotation=each.empty) for each in passed])).replace("'", '"')


def folded(call):
    if len(call) <= WIDTH:
        return call
    name, _, inside = call[:-1].partition("(")
    lines = [""]
    for parameter in re.split(r"(?<=,) ", inside):
        if len(lines[-1]) + len(parameter) > WIDTH - 4:
            lines.append("")
        lines[-1] += f" {parameter}"
    return "\n   ".join([f"{name}(", *lines]) + "\n)"


class Section(NamedTuple):
    """A chapter from one heading to the next, without its docstrings, whose examples are no lesson."""

    file: str
    chapter: str
    heading: str
    text: str


@cache
def sections():
    found = []
    for path in sorted(BOOK.glob("[0-9][0-9]_*.ipynb")):
        text = re.sub(r'(?s)""".*?"""', "", "\n".join(cell.source for cell in read_nb(path).cells))
        chapter, (_, *parts) = text.splitlines()[0].removeprefix("# "), re.split(r"(?m)^## (.+)", text)
        found += [Section(path.name, chapter, *part) for part in zip(parts[::2], parts[1::2], strict=True)]
    return found


def anchor(heading):
    """Quarto's name for a heading."""
    return re.sub(r"[^\w.\- ]", "", heading).lower().replace(" ", "-")


@cache
def lesson(name):
    """The section that defines `name`, or else the first that calls it, or else that mentions it.

    A section of the same chapter is better still if its heading is the name, in words.
    """
    word = re.escape(name)
    for pattern in rf"(?m)^(def|class) {word}\b", rf"\b{word}\(", f"`{word}`":
        for section in sections():
            if re.search(pattern, section.text):
                named = (each for each in sections() if anchor(each.heading) == name.replace("_", "-"))
                return next((each for each in named if each.file == section.file), section)
    return None


def lesson_link(name):
    if section := lesson(name):
        return f"Lesson: [{section.chapter} › {section.heading}](../{section.file}#{anchor(section.heading)})."
    return "See [the conventions and limits](limits.ipynb)."


def link(name):
    return f"[`{name}`](#{name})"


def markdown(text, own=()):
    """A docstring's words on one line, with its public names linked. Those in `own` mean something else here."""
    parts = CODE.split(" ".join(text.split()))
    parts[::2] = [re.sub(r"[\\*_$<\[\]|^~@]", r"\\\g<0>", part) for part in parts[::2]]
    codes = [part.strip("`") for part in parts[1::2]]
    parts[1::2] = [link(code) if code in public() and code not in own else f"`{code}`" for code in codes]
    return "".join(parts)


def blocks_of(name, thing):
    """The paragraphs and lists of a docstring."""
    docstring = Docstring.of(thing)
    own = {name, *docstring.names("Parameters"), *docstring.names("Attributes")}
    yield from (markdown(paragraph, own) for paragraph in docstring.prose.split("\n\n"))
    for title, text in docstring.sections.items():
        if title == "Examples":
            yield f"```python\n{text}\n```"
        elif fields := docstring.fields(title):
            yield f"**{title}**"
            yield "\n".join(f"- `{'`, `'.join(names)}`: {markdown(words, own)}" for names, words in fields)
        else:
            yield f"**{title}:** {markdown(text, own)}"


def entry(name):
    thing = public()[name]
    if name != name.lower():  # The heading's own anchor is in lower case, and may be taken.
        yield f'<a id="{name}"></a>'
    yield f"### {name}"
    yield f"```python\n{folded(signature(f'infonb.{name}', thing))}\n```"
    yield from blocks_of(name, thing)
    listed = Docstring.of(thing).names("Attributes")
    if others := {short: member for short, member in members(thing).items() if short not in listed}:
        yield "**Methods**" if all(map(callable, others.values())) else "**Methods and properties**"
        for short, member in others.items():
            inside = "\n\n".join([f"`.{signature(short, member)}`", *blocks_of(short, member)])
            yield "- " + re.sub(r"\n(?=.)", "\n  ", inside)
    yield lesson_link(name)


def groups():
    """The names under their headings, in the order of the book.

    Quarto names a heading in lower case, and the first to ask has the name. So that `calibration` keeps its own,
    a chapter's heading has its number, and its classes follow its functions.
    """

    def place(name):
        module, section = name.rpartition(".")[0], lesson(name)
        at = sections().index(section) if section else len(sections())
        return module, not section, section and section.file, inspect.isclass(public()[name]), at

    found = {}
    for name in sorted(public(), key=place):
        module, section = name.rpartition(".")[0], lesson(name)
        found.setdefault(module.title() or (f"Chapter {section.chapter}" if section else "Settings"), []).append(name)
    return found


def page():
    index = [f"- **{heading}:** {', '.join(map(link, names))}" for heading, names in groups().items()]
    blocks = ["\n".join(index)]
    for heading, names in groups().items():
        blocks += [f"## {heading}", *(block for name in names for block in entry(name))]
    return "\n\n".join(blocks) + "\n"
