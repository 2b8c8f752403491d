"""Folds a tree to a path: the way down to one node, with a row of siblings for each node on the way."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from minimax_viz.captions.names import VALUES_LISTED
from minimax_viz.record.log import Kind
from minimax_viz.record.reasons import cause_of_cut
from minimax_viz.record.recording import Event, Node
from minimax_viz.story.folding import Fold, with_folds

FEWEST_ROWS = 3
"""The root, a node and its children. With fewer rows, even the root must be left out."""

SPARE_ON_FIRST_PAGE, SPARE_ON_LATER_PAGES = 2, 5
"""A row that is too long is shown a page at a time. Any page may end in two folds, of visited and of skipped siblings.
A later page may also begin with the best move so far, between two more folds."""

ROOT_ROW, ROOT_MOVES_ROW = 0, 1


class PathRow(NamedTuple):
    """One row of a path."""

    on_path: Node
    siblings: tuple[Node, ...]
    """The whole row, in the order searched, with `on_path` among them."""
    is_entered: bool
    """Whether the search is at or below `on_path`. Otherwise that node only says which page to show."""
    kept: tuple[Node, ...] = ()
    """Siblings that must stay in sight if they can, the most important first."""
    levels_skipped: int = 0
    """How many levels are left out just above this row."""

    def page(self, places: int) -> list[Node | Fold[Node]]:
        """Some siblings, with folds for the rest, in so many places.

        Pages turn, and never slide: with 10 places, they start at the ranks 0, 8, 13, 18 and so on.
        """
        rank, total = self.on_path.rank, len(self.siblings)
        first_length = max(1, places - SPARE_ON_FIRST_PAGE)
        later_length = max(1, places - SPARE_ON_LATER_PAGES)
        start = 0 if rank < first_length else rank - (rank - first_length) % later_length
        onwards, backwards = range(start, total)[:places], range(start - 1, -1, -1)[:places]
        ranks = {rank}
        for wanted in (*(node.rank for node in self.kept), *onwards, *backwards):
            if len(with_folds(self.siblings, {*ranks, wanted})) <= places:
                ranks.add(wanted)
        return with_folds(self.siblings, ranks)


class Path(NamedTuple):
    """A node in each row, from the top of the picture down. Rows are numbered from 0."""

    line: Sequence[Node]
    entered: int = 0
    """How many of those nodes the search has entered."""
    needed: Sequence[int] = ()
    """The rows that must not be left out, the most important first."""
    kept: Sequence[Node] = ()
    """Nodes beside the path that must stay in sight."""

    def rows(self, most: int) -> list[PathRow]:
        """No more than so many rows, from the top down. The top row has only the node on the path.

        The root has the first claim to a row, then the rows that are needed, then the root's moves, then the lowest.
        """
        all_rows = range(len(self.line))
        if most >= FEWEST_ROWS:
            wanted = [ROOT_ROW, *self.needed, ROOT_MOVES_ROW]
        elif self.needed:  # The two rows must be a parent's and its children's.
            wanted = [self.needed[0], self.needed[0] + 1, self.needed[0] - 1]
        else:
            wanted = []
        by_need = dict.fromkeys(row for row in (*wanted, *reversed(all_rows)) if row in all_rows)
        chosen = sorted(list(by_need)[:most])

        top = self.line[chosen[0]]
        rows = [PathRow(top, (top,), chosen[0] < self.entered, levels_skipped=chosen[0])]
        for above, row in pairwise(chosen):
            parent = self.line[row - 1]
            kept = tuple(node for node in self.kept if node.parent == parent)
            rows.append(PathRow(self.line[row], tuple(parent.children), row < self.entered, kept, row - above - 1))
        return rows


def path_at(root: Node, event: Event, rising: Sequence[Node], behind: Sequence[Node], *, with_children: bool) -> Path:
    """The path to the node of a step, and perhaps on to its children, or on down the line `behind` its value.

    `rising` are the children whose values rise. A value rises on the path of the step before, so nothing else moves.
    """
    focus = event.child or event.node
    line = focus.line[root.depth :]
    entered = len(line)
    speaks_of_siblings = event.child is not None and len(rising) > 1  # Then the last one's children would mislead.
    if behind[entered:]:
        line += behind[entered:]
    elif with_children and focus.children and not speaks_of_siblings:
        line.append(focus.latest_child(event.step) or focus.children[0])

    parent = event.node.parent if event.node.leaf and event.node.parent else event.node
    needed = [parent.depth, parent.depth + 1]
    if event.kind == Kind.CUTOFF and root.recording.cut_rules and (cause := cause_of_cut(event)):
        needed.insert(1, cause.depth)  # The caption names the cause, and only counts the moves that are skipped.
    kept = [*_best_so_far(line, event.step), *(rising if len(rising) <= VALUES_LISTED else ())]
    return Path(line, entered, [depth - root.depth for depth in needed], kept)


def _best_so_far(line: Sequence[Node], step: int) -> Iterable[Node]:
    """The best move of each node on a line: its best now, and its best when the search went down the line."""
    for parent, child in pairwise(line):
        yield from filter(None, (parent.best_at(step), parent.best_at(min(step, child.first))))


def path_along(line: Sequence[Node], *, with_children: bool = False) -> Path:
    """The path along a line that the search is not on, and perhaps on to its last node's children."""
    if with_children and line[-1].children:
        line = [*line, line[-1].last_child_tried]
    return Path(line, needed=[ROOT_ROW])
