"""Answers the exercises of a chapter that has been run, as a reader would."""

import ast
import re

from infonb.answers import KEY

ANSWER_CELL = re.compile(r'check\("([\d.]+)", \.\.\.\)')
SOLUTION = re.compile(
    r"<details><summary>Solution</summary>\n\n.+\n\n```python\n(.+)\n```\n\n\*\*Answer:\*\* `(.+)`\n\n</details>",
    re.DOTALL,
)


def wrong_answers(number):
    """The answers to the chapter's other exercises among them, since those are what a mix-up would accept."""
    chapter, right = number.split(".")[0], KEY[number].answer
    others = [exercise.answer for other, exercise in KEY.items() if other.startswith(f"{chapter}.")]
    near = [not right] if isinstance(right, bool) else [1.02 * right or 0.01] if isinstance(right, float) else []
    return [wrong for wrong in (*others, *near, *(trap for trap, _ in KEY[number].traps), 12345) if wrong != right]


def answer_all(shell, cells, chapter):
    """Mark each solution's code, its stated answer and some wrong ones. Returns how many exercises there are."""

    def run(code):
        printed = "".join("".join(output.get("text", "")) for output in shell.run(code))
        if shell.exc:
            raise shell.exc
        return printed

    found = [(at, match[1]) for at, cell in enumerate(cells) if (match := ANSWER_CELL.search(cell.source))]
    numbers = [number for number in KEY if number.startswith(f"{chapter}.")]
    assert [number for _, number in found] == numbers != [], f"The key lists {numbers}, and the chapter {found}."
    for at, number in reversed(found):
        question, cell, solution = (cell.source for cell in cells[at - 1 : at + 2])
        parts = SOLUTION.fullmatch(solution)
        assert f"**{number}**" in question and parts, f"Exercise {number} lacks its question or its solution."
        *steps, result = map(ast.unparse, ast.parse(parts[1]).body)
        run("\n".join(steps))
        for right in result, repr(parts[2]):
            printed = run(cell.replace("...", right))
            assert printed == "Right.\n", f"Exercise {number}, given {right}: {printed}"
        for wrong in wrong_answers(number):
            printed = run(cell.replace("...", repr(wrong).replace("inf", "1e999")))
            assert printed.startswith("Not right") and KEY[number].hint in printed, f"{number}, {wrong}: {printed}"
    return len(found)
