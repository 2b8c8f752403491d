"""Pseudocode whose lines can be lit as a search runs."""

import re
from typing import NamedTuple

from minimax_viz.errors import InputError
from minimax_viz.words import printable

CUE = re.compile(r"#\s*((enter|evaluate|update|limit|cutoff|finish)(\s+(max|min|chance))?)\s*$", re.IGNORECASE)
TAB = 4


class CodeLine(NamedTuple):
    """One line, and the cue that lights it."""

    text: str
    cue: str


def pseudocode(source: str, *, strict: bool = False) -> tuple[CodeLine, ...]:
    """The lines of `source`. What follows a `#` is the line's cue, and is not shown.

    In `strict` pseudocode, a tie causes no cut.
    """
    source = source.replace("≥", ">").replace("≤", "<") if strict else source
    parts = (line.partition("#") for line in source.strip("\n").splitlines())
    return tuple(CodeLine(text.rstrip(), cue.strip()) for text, _, cue in parts)


def own_pseudocode(source: str) -> tuple[CodeLine, ...]:
    """The lines of a lecturer's pseudocode. Only a comment that is a cue is taken for one; any other is shown.

    >>> own_pseudocode("v = min(v, x)  # keep the least  # update MIN")
    (CodeLine(text='v = min(v, x)  # keep the least', cue='update min'),)
    """
    lines = []
    for line in source.expandtabs(TAB).splitlines():
        text, cue = line, ""
        if found := CUE.search(line):
            text, cue = line[: found.start()], " ".join(found[1].lower().split())
        lines.append(CodeLine(printable(text).rstrip(), cue))
    written = [number for number, line in enumerate(lines) if line.text]
    if not written:
        raise InputError("The pseudocode has nothing but cues. Put each cue at the end of the line that it lights.")
    indent = min(len(line.text) - len(line.text.lstrip()) for line in lines if line.text)
    return tuple(line._replace(text=line.text[indent:]) for line in lines[written[0] : written[-1] + 1])
