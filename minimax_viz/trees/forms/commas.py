"""Looks again at leaves that have commas both with and without a space, as in [2,5, 3,5]."""

import re

from minimax_viz.trees.forms.drafts import EXAMPLE, Draft, mistake
from minimax_viz.trees.forms.reading import Reading
from minimax_viz.words import quote

_TWO_KINDS = re.compile(r"\d,\d++,[^\S\n]++[-−+]?\d|,[^\S\n]++[-−+]?\d++,\d")
_ROW = re.compile(r"[-−+]?\d++(?:,[^\S\n]*+[-−+]?\d++)*+")
_DECIMAL = re.compile(r"[-−+]?\d++,\d++")
_THOUSANDS = re.compile(r"[-−+]?\d{1,3}(?:,\d{3})*+")


def doubt_commas(root: Draft, reading: Reading) -> None:
    """A comma without a space may be a decimal comma, part thousands, or part the leaves of one row."""
    if not _TWO_KINDS.search(reading.text):
        return
    done = 0
    for offset in sorted(draft.offset for draft in root.walk() if draft.offset is not None and not draft.children):
        if offset >= done and (row := _ROW.match(reading.text, offset)):
            done = row.end()
            _check_row(row[0], offset, reading)


def _check_row(row: str, offset: int, reading: Reading) -> None:
    groups = re.split(r",\s++", row)
    joined = [group for group in groups if re.search(r",\d", group)]
    if len(groups) < 2 or not joined:
        return
    advice = (
        "Write a number without commas, as 2.5 or 1500, and put a space after each comma between leaves. "
        f"Put rows in brackets, as in {EXAMPLE}."
    )
    are_decimals = 2 * len(joined) > len(groups) and all(map(_DECIMAL.fullmatch, joined))
    are_thousands = all(map(_THOUSANDS.fullmatch, groups))
    are_rows = len(joined) == len(groups) and len({group.count(",") for group in groups}) == 1
    if (are_decimals or are_thousands or are_rows) and not reading.branching:
        raise mistake(offset, f"Is {quote(joined[0])} one number, or several leaves? {advice}")
    reading.doubt("comma", offset, f"{quote(joined[0])} is read as several leaves. {advice}")
