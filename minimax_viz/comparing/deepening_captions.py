"""The words of iterative deepening: a caption to open and close each depth, and the table of them all."""

from collections.abc import Sequence

from minimax_viz.captions.caption import Caption
from minimax_viz.captions.names import choice, choosing
from minimax_viz.captions.narrator import Narrator
from minimax_viz.words import count

HEADINGS = ("Depth", "Move", "Value", "Leaves read", "Best line")
TABLE_NOTES = ("Alpha-beta, with each depth’s best line first in the next", "Lit: the move has changed")
IDEA = "Each search looks one move further than the last."


def note_on_last_choice(earlier: Sequence[Narrator]) -> list[str]:
    """A note of what the last of the `earlier` searches chose, if there was any."""
    return [f"Depth {len(earlier)} chose {choice(earlier[-1].recording.root)}"] if earlier else []


def table_rows(narrators: Sequence[Narrator]) -> tuple[list[tuple[str, ...]], set[int]]:
    """A row for each depth, and the numbers of the rows in which the move changes."""
    rows: list[tuple[str, ...]] = []
    for depth, narrator in enumerate(narrators, 1):
        root, leaves = narrator.recording.root, narrator.recording.stats.leaves
        line = narrator.best_line() if root.best else ""
        rows.append((str(depth), choice(root), narrator.worth(root), f"{leaves:,}", line))
    lines = [[node.path for node in narrator.recording.root.best_line[:2]] for narrator in narrators]
    return rows, {number for number in range(1, len(rows)) if lines[number] != lines[number - 1]}


def opening(so_far: Sequence[Narrator]) -> str:
    """The sentence with which the deepest search so far begins."""
    root = so_far[-1].recording.root
    if root.best is None:
        return f"What is the position worth at depth {len(so_far)}?"
    if len(so_far) == 1:
        return f"Which move should {so_far[-1].who(root)} choose? First, depth 1."
    return f"Now to depth {len(so_far)}, with {choice(so_far[-2].recording.root)} tried first."


def finding(so_far: Sequence[Narrator]) -> str:
    """A sentence on what the deepest search so far chose."""
    last, root = so_far[-1], so_far[-1].recording.root
    action = f"{last.who(root)} {choosing(root.best)}" if root.best else "there is no move to choose"
    return f"At depth {len(so_far)}, the value is {last.worth(root)}: {action}."


def conclusion(narrators: Sequence[Narrator]) -> Caption:
    """What the deepest search chose, since when, and what the shallower ones cost."""
    _, changes = table_rows(narrators)
    if not changes:
        history = "No depth changed the move."
    elif len(changes) == 1:
        history = f"The move changed once, at depth {max(changes) + 1}."
    else:
        times = "twice" if len(changes) == 2 else f"{len(changes)} times"
        history = f"The move changed {times}, last at depth {max(changes) + 1}."
    leaves = [narrator.recording.stats.leaves for narrator in narrators]
    effort = f"In all, {count(sum(leaves), 'leaf was', 'leaves were')} read, {leaves[-1]:,} of them at the last depth."
    return Caption(finding(narrators), f"{history} {effort}")
