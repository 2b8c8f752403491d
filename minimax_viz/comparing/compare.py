"""`compare` and `deepen`: several searches of one start."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from minimax_viz.api.drawable import Drawable
from minimax_viz.api.run import ALPHABETA, Request, as_position, run
from minimax_viz.api.search import DepthFirstSearch, Search
from minimax_viz.api.searches import alphabeta
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.notation import Style
from minimax_viz.comparing.captions import ComparisonWords
from minimax_viz.comparing.deepening_captions import HEADINGS, conclusion, table_rows
from minimax_viz.comparing.monte_carlo import MonteCarloComparisonWords
from minimax_viz.console import fit_for_console
from minimax_viz.errors import InputError, LimitError, check_options, whole_number
from minimax_viz.games.position import Position
from minimax_viz.limits import MAX_LEVELS
from minimax_viz.record.reasons import whole_line
from minimax_viz.record.rules import CutRules
from minimax_viz.scenes.look import Look
from minimax_viz.trees.tree import Tree, tree_node
from minimax_viz.words import aligned, ordinal, quote

if TYPE_CHECKING:
    from networkx import DiGraph

    from minimax_viz.scenes.scene import Scene

MOST_COMPARED = 4


def compare(*searches: Search) -> Comparison:
    """Two to four searches of one start, side by side. They step together, and the last frame says where they differ.

    A Monte Carlo search has steps of another kind, so then each result is shown in turn, and then one table.
    Explicit trees may have other roles, so long as they have the same shape and leaves.

    >>> from minimax_viz import minimax
    >>> tree = [[3, 5], [2, 9]]
    >>> [search.stats.leaves for search in compare(minimax(tree), alphabeta(tree))]
    [4, 3]
    """
    for number, search in enumerate(searches, 1):
        if not isinstance(search, Search):
            advice = "as in compare(minimax(tree), alphabeta(tree)); put a * before a list of them"
            raise InputError(f"The {ordinal(number)} thing to compare is {quote(search)}. Give searches, {advice}.")
        ours, theirs = searches[0]._recording.root, search._recording.root
        difference = _difference(ours.position, theirs.position)
        if difference := difference and _difference(ours.game_position, theirs.game_position):
            if advice := searches[0]._advice_on_start or search._advice_on_start:
                raise InputError(advice)
            raise InputError(
                f"The 1st and {ordinal(number)} searches have different starts: {difference}. Use one for all."
            )
    if not 2 <= len(searches) <= MOST_COMPARED:
        raise InputError(f"compare takes from 2 to {MOST_COMPARED} searches, not {len(searches)}.")
    depth_first = [search for search in searches if isinstance(search, DepthFirstSearch)]
    if len(depth_first) == len(searches):
        return SideBySide(depth_first)
    if not all(search._recording.best_line for search in depth_first):
        raise InputError("A trace has no best move to set beside that of mcts. Compare it with minimax or alphabeta.")
    return _WithMonteCarlo(searches)


def deepen(start: Any, depth: int, **options: Any) -> Comparison:
    """Iterative deepening: `alphabeta` at each depth from 1, with the best line of each tried first in the next.

    It takes the options of `alphabeta`.

    >>> from minimax_viz import Othello
    >>> [search.best_move for search in deepen(Othello.from_moves("f5 d6 c3 d3 c4 f4"), 2)]
    ['c5', 'f3']
    """
    check_options(alphabeta, options)
    if whole_number("depth", depth, 1) > MAX_LEVELS:
        raise LimitError(f"depth={depth} is over the limit of {MAX_LEVELS} levels. Give a smaller one.")
    rules = {rule: options.pop(rule, None) for rule in CutRules._fields}
    start = as_position(start)
    searches: list[DepthFirstSearch] = []
    for limit in range(1, depth + 1):
        lead = whole_line(searches[-1]._recording.root)[-1].path if searches else ()
        searches.append(run(ALPHABETA, start, Request(limit, lead=lead, **options), **rules))
    return _Deepening(searches)


class Comparison(Drawable, Sequence[Search]):
    """A sequence of searches of one start, which are drawn together."""

    def __init__(self, searches: Sequence[Search]) -> None:
        self._searches = tuple(searches)

    def __len__(self) -> int:
        return len(self._searches)

    @overload
    def __getitem__(self, index: int) -> Search: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Search, ...]: ...
    def __getitem__(self, index: int | slice) -> Search | tuple[Search, ...]:
        return self._searches[index]

    def _graph(self) -> DiGraph[Any]:
        """All the graphs in one, with the number of its search in front of each id."""
        from networkx import DiGraph

        whole: DiGraph[Any] = DiGraph()
        for number, search in enumerate(self):
            graph = search._graph()
            for facts in graph.nodes.values():
                if "same_as" in facts:
                    facts["same_as"] = (number, *facts["same_as"])
            whole.add_nodes_from((((number, *node), facts) for node, facts in graph.nodes.items()), search=number)
            whole.add_edges_from(((number, *a), (number, *b), facts) for a, b, facts in graph.edges(data=True))
        return whole

    def __repr__(self) -> str:
        return f"<Comparison of {len(self)} searches>"


class _WithMonteCarlo(Comparison):
    """Searches of which at least one is a Monte Carlo search."""

    @cached_property
    def _words(self) -> MonteCarloComparisonWords:
        return MonteCarloComparisonWords([search._narrator for search in self])

    def _scene(self, look: Look) -> Scene:
        from minimax_viz.comparing.monte_carlo_scene import results_scene

        return results_scene(self, self._words, look)

    def __str__(self) -> str:
        rows = self._words.table(is_filled=True).table
        table = aligned([row.cells for row in (*rows.rows, *rows.foot) if not row.is_note])
        notes = [row.cells[0] for row in rows.rows if row.is_note]
        return fit_for_console("\n".join([table, *notes, str(self._words.verdict())]))


class SideBySide(Comparison):
    """Depth-first searches, which step together."""

    _searches: tuple[DepthFirstSearch, ...]

    def _narrators(self, style: Style) -> list[Narrator]:
        return [search._narrator_in(style) for search in self._searches]

    def _scene(self, look: Look) -> Scene:
        from minimax_viz.comparing.scene import ComparisonPage

        return ComparisonPage(self._narrators(look.style), look).scene()

    def __str__(self) -> str:
        words = ComparisonWords(self._narrators(Style()))
        trees = (f"{name}\n{search}" for name, search in zip(words.names, self, strict=True))
        return fit_for_console("\n\n".join([*trees, str(words.verdict())]))


class _Deepening(SideBySide):
    """The searches of `deepen`, which are drawn one depth after another rather than side by side."""

    def _scene(self, look: Look) -> Scene:
        from minimax_viz.comparing.deepening_scene import DeepeningPage

        return DeepeningPage(self._narrators(look.style), look).scene()

    def __str__(self) -> str:
        narrators = self._narrators(Style())
        return fit_for_console(f"{aligned([HEADINGS, *table_rows(narrators)[0]])}\n{conclusion(narrators)}")


# Whether two searches have the same start


def _difference(one: Position, other: Position) -> str | None:
    """Where two starts differ, if they do."""
    if one is other or one == other:
        return None
    if isinstance(one, Tree) and isinstance(other, Tree):
        return _difference_of_trees(one, other)
    if type(one) is type(other) and type(one).__eq__ is object.__eq__ and _state(one) == _state(other):
        return None
    return f"{quote(one)} and {quote(other)}"


def _difference_of_trees(one: Tree, other: Tree) -> str | None:
    """The first node at which two trees differ in shape, value or name. Their roles and odds may differ."""
    pairs = [(one, other)]
    for ours, theirs in pairs:
        if ours.name != theirs.name:
            return f"node {ours.name} in one is named {theirs.name} in the other"
        if len(ours.moves()) != len(theirs.moves()) or _written_value(ours) != _written_value(theirs):
            alike = " with another estimate" if ours.to_list() == theirs.to_list() else ""
            return f"node {ours.name} is {quote(ours)} in one, and {quote(theirs)}{alike} in the other"
        pairs.extend(zip(map(ours.play, ours.moves()), map(theirs.play, theirs.moves()), strict=True))
    return None


def _written_value(tree: Tree) -> object:
    node = tree_node(tree)
    return node.value if node else None


def _state(position: Position) -> object:
    """What to compare two positions by, if their class has no `__eq__`."""
    return position.player, list(map(str, position.moves())), repr(getattr(position, "__dict__", None))
