"""Says how a board, or a list of moves, differs from the caller's."""

from collections import Counter

from minimax_viz.teach.student_code.own_data.snapshots import Snapshot, Thing, is_simple, written
from minimax_viz.words import one_line

FEWEST_CELLS, MOST_MARKS = 6, 4
"""A string is taken for a board if it has so many characters, of no more than so many kinds."""


def bare(seen: Snapshot, most: int = 24) -> str:
    """A snapshot as text, and a string without its quotes."""
    return one_line(seen[: 4 * most], most) if isinstance(seen, str) else written(seen, most)


def last_addition(seen: Snapshot, old: Snapshot) -> str | None:
    """The last item of a list that is the old one with one more."""
    is_longer = isinstance(seen, tuple) and isinstance(old, tuple) and len(seen) == len(old) + 1
    if not is_longer or seen[:-1] != old or (isinstance(seen[-1], Thing) and not seen[-1].text):
        return None
    return bare(seen[-1])


def changed_cells(seen: Snapshot, old: Snapshot) -> str | None:
    """The cell in which a board differs from the old one, with "…" if more do; None if either is no board.

    >>> changed_cells(((0, 0), (0, "X")), ((0, 0), (0, 0)))
    '[1][1]=X'
    """
    cells, old_cells = _cells(seen), _cells(old)
    if cells is None or old_cells is None or not old_cells.keys() <= cells.keys():
        return None
    if len(cells) != len(old_cells) and not isinstance(seen, Thing):  # Only a dict may leave out its empty cells.
        return None
    changed = [place for place in cells if place not in old_cells or cells[place] != old_cells[place]]
    if not changed:
        return None
    # In Othello one cell was empty, and several were the opponent's.
    old_contents = Counter(map(old_cells.get, changed))
    place = min(changed, key=lambda place: old_contents[old_cells.get(place)])
    change = f"{place}={bare(cells[place]) or written(cells[place])}"
    return change if len(changed) == 1 else f"{change}, …"


def _cells(seen: Snapshot) -> dict[str, Snapshot] | None:
    """What is in each cell of a board, by its place as Python would index it."""
    if (isinstance(seen, str) and len(seen) >= FEWEST_CELLS and len(set(seen)) <= MOST_MARKS) or isinstance(
        seen, tuple
    ):
        items = list(enumerate(seen))
    elif isinstance(seen, Thing) and seen.kind == "dict" and seen.identity is None:
        items = list(seen.fields)
    else:
        return None
    cells = {}
    for key, item in items:
        place = written(key) if isinstance(key, tuple) else f"[{bare(key)}]"
        if is_simple(item):
            cells[place] = item
        elif (inner := _cells(item)) is not None:
            cells.update({place + rest: cell for rest, cell in inner.items()})
        else:
            return None
    return cells
