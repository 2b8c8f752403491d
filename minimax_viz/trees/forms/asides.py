"""Looks again at the titles, labels and comments that were passed over, in case they belong to the tree."""

import re
from collections.abc import Sequence

from minimax_viz.games.numbers import read_number
from minimax_viz.trees.forms.drafts import EXAMPLE, Draft
from minimax_viz.trees.forms.labels import read_value_text, roles_mentioned, split_role
from minimax_viz.trees.forms.lines import Line, cells, read_lines
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.words import quote

MIN_STARTS = ("min", "max")

_NUMBER = re.compile(r"(?<![\w.])\.?\d|∞|\binf(?:inity)?\b", re.IGNORECASE)
_TWO_NUMBERS = re.compile(r"(?<![\w.])\d[\d.]*+[,;\s]++[-−+]?\d")
_LIST_NUMBER = re.compile(r"^\d{1,4}[.)]\s++")
_CELL_SEPARATOR = re.compile(r"[,;|\t]")
_NAME_AND_COLON = re.compile(r"[\w-]++:")
_SAYS_WHO_STARTS = re.compile(r"\bto (?:move|play)\b|\b(?:starts|begins)\b|s first\b|['’]s turn\b", re.IGNORECASE)
_ROOT = re.compile(r"\broot\b", re.IGNORECASE)
_NOT_FIRST = re.compile(r"\b(?:second|last|not)\b", re.IGNORECASE)
_MANY_PLAYERS = re.compile(r"\b(?:[3-9]|three|four)[- ]players?\b|players\W++[3-9]", re.IGNORECASE)
_BRANCHING = re.compile(r"\bbranching\D{0,12}\d", re.IGNORECASE)


def take_label(label: Aside, reading: Reading) -> None:
    """Deal with what stands before the tree on its own line. "MIN:" says who starts; "tree =" says nothing."""
    if split_role(label.text.strip(" \t:=`\"'")) == ("", "min"):
        reading.roles = reading.roles or MIN_STARTS
        return
    reading.notes.append(label)
    if _TWO_NUMBERS.search(label.text):
        _doubt_leaves(label, "a label", reading)
    elif reading.titles and _NAME_AND_COLON.fullmatch(label.text.strip()):
        title = reading.titles[-1]
        if _NAME_AND_COLON.match(title.text) and read_value_text(title.text.partition(":")[2]) is not None:
            _doubt_leaves(title, "a title", reading)  # "L: 3" above "R: [2, 9]".


def doubt_title_above_column(first: Line, second: Line | None, reading: Reading) -> None:
    """A line with a number in it may be the column's first leaf, unless a blank line sets it apart."""
    if not reading.titles:
        return
    title = reading.titles[-1]
    spacing = reading.text.count("\n", first.offset, second.offset) if second else 1
    if _starts_with_number(title) or (_NUMBER.search(title.text) and _lines_down(title, first, reading) <= spacing):
        _doubt_leaves(title, "a heading", reading)


def doubt_title_above_row(row: Line, reading: Reading) -> None:
    """A line above a row may be another row, if it has a number in a cell of its own."""
    if not reading.titles:
        return
    title = reading.titles[-1]
    if _CELL_SEPARATOR.search(title.text):
        is_row_like = any(read_value_text(cell) is not None for cell in _CELL_SEPARATOR.split(title.text))
    else:
        words = list(cells(title.text))
        numbers = sum(read_number(word) is not None for word in words)
        lines_up = not _CELL_SEPARATOR.search(row.text) and len(words) == len(row.text.split())
        is_row_like = (numbers > 1 or (numbers == 1 and lines_up)) and _lines_down(title, row, reading) == 1
    if is_row_like or _starts_with_number(title):
        _doubt_leaves(title, "a heading", reading)


def doubt_empty_cells(row: Line, leaves: int, reading: Reading) -> None:
    """Empty cells at either end of a row are only padding, unless they have a heading."""
    if not reading.titles or _lines_down(reading.titles[-1], row, reading) != 1:
        return
    whole_line = reading.text[reading.text.rfind("\n", 0, row.offset) + 1 :].partition("\n")[0]
    headings = _CELL_SEPARATOR.split(reading.titles[-1].text.strip("|"))
    if leaves < len(headings) <= len(_CELL_SEPARATOR.split(whole_line)):
        message = f"There are {len(headings)} headings, but {leaves} leaves, since empty cells are passed over."
        reading.doubt("empty cell", row.offset, f"{message} Fill them in, or remove their headings.")


def doubt_headings_in_column(leaves: Sequence[Draft], comments: Sequence[Aside], reading: Reading) -> None:
    """Markdown's headings look like comments. Among the leaves of a column, they may be its inner nodes."""
    first, last = leaves[0].offset or 0, leaves[-1].offset or 0
    for text, offset in comments:
        assert offset is not None
        is_whole_line = not reading.text[reading.text.rfind("\n", 0, offset) + 1 : offset].strip()
        parts_leaves = first < offset < last and not reading.branching
        is_leaf = text.startswith("##") and read_value_text(text.lstrip("#").rpartition(":")[2]) is not None
        if is_whole_line and (parts_leaves or is_leaf):
            reading.doubt(
                "heading",
                offset,
                f"{quote(text)} is passed over as a comment, so all the leaves are children of one root. If it is a "
                f"node, leave out the # and indent its children below it, or use brackets, as in {EXAMPLE}.",
            )


def doubt_settings(root: Draft, reading: Reading, knows_who_starts: bool) -> None:
    """Report words that say who starts, or how to read the leaves, where neither the tree nor an option does."""
    asides = [*reading.titles, *reading.notes, *_comments_on_whole_tree(reading)]
    asides = [line for aside in asides for line in _each_line(aside)]
    if not asides:
        return
    mentions_chance = any("chance" in roles_mentioned(text) for text, _ in asides)
    lacks_chance = mentions_chance and not any(draft.role == "chance" for draft in root.walk())
    mentions_players = any(_MANY_PLAYERS.search(text) for text, _ in asides)
    lacks_payoffs = mentions_players and not any(isinstance(draft.value, tuple) for draft in root.walk())
    is_flat = root.size == 1 + len(root.children)
    for text, offset in asides:
        passed_over = f"{quote(text)} is passed over"
        if not knows_who_starts and _may_deny_that_max_starts(text):
            advice = "To let MIN start, give roles=('min', 'max'); to confirm MAX, roles=('max', 'min')"
            reading.doubt("starter", offset, f"{passed_over}, so MAX starts. {advice}.")
        elif not reading.roles and lacks_chance and "chance" in roles_mentioned(text):
            advice = "Say whose each level is, as in roles=('max', 'chance') or roles=('max', 'min')"
            reading.doubt("chance", offset, f"{passed_over}, so no node is a chance node. {advice}.")
        elif lacks_payoffs and _MANY_PLAYERS.search(text):
            advice = "If the innermost lists are payoffs, say how many play, as in players=3"
            reading.doubt("players", offset, f"{passed_over}, so each number is a leaf. {advice}.")
        elif is_flat and not reading.branching and _BRANCHING.search(text):
            advice = "To group them, give the option, as in branching=2"
            reading.doubt("branching", offset, f"{passed_over}, so all leaves are children of one root. {advice}.")


def _comments_on_whole_tree(reading: Reading) -> list[Aside]:
    """A comment in the midst of a tree is about the node beside it, unless it speaks of the root or of starting."""
    text = reading.text
    if not re.search(r"\#|//|/\*", text):
        return []
    comments: list[Aside] = []
    last_title = max((title.offset or 0 for title in reading.titles), default=-1)
    lines = [line.offset for line in read_lines(text, comments) if line.offset > last_title]
    midst = range(text.find("\n", lines[0]), lines[-1]) if len(lines) > 1 else range(0)
    return [
        comment
        for comment in comments
        if comment.offset not in midst or _SAYS_WHO_STARTS.search(comment.text) or _ROOT.search(comment.text)
    ]


def _each_line(aside: Aside) -> list[Aside]:
    lines = re.finditer(r"\S[^\n]*+", aside.text)
    return [Aside(line[0].rstrip(), None if aside.offset is None else aside.offset + line.start()) for line in lines]


def _may_deny_that_max_starts(text: str) -> bool:
    roles = roles_mentioned(text)
    if "min" in roles:
        return True
    return bool(_NOT_FIRST.search(text) if "max" in roles else _SAYS_WHO_STARTS.search(text))


def _starts_with_number(title: Aside) -> bool:
    return bool(_NUMBER.match(_LIST_NUMBER.sub("", title.text).lstrip("\"'(*-−+ ")))


def _lines_down(title: Aside, line: Line, reading: Reading) -> int:
    return reading.text.count("\n", title.offset, line.offset)


def _doubt_leaves(aside: Aside, taken_for: str, reading: Reading) -> None:
    reading.doubt(
        "title",
        aside.offset,
        f"{quote(aside.text.strip())} is passed over as {taken_for}. If it holds leaves, write each as a plain number, "
        f"with rows in brackets, as in {EXAMPLE}. If not, put it on a line of its own after a #.",
    )
