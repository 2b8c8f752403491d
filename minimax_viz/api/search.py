"""`Search`: what a search found, and how."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from operator import eq
from typing import TYPE_CHECKING, Any, overload

from minimax_viz.api.drawable import Drawable
from minimax_viz.captions.monte_carlo import MonteCarloNarrator
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.notation import Style
from minimax_viz.console import fit_for_console
from minimax_viz.errors import InputError
from minimax_viz.games.position import Move
from minimax_viz.record.base import BaseRecording, Stats
from minimax_viz.record.graph import build_graph, node_facts
from minimax_viz.record.log import Value
from minimax_viz.record.reasons import whole_line
from minimax_viz.record.recording import Recording
from minimax_viz.scenes.look import Look
from minimax_viz.story.beat import Step, step_of
from minimax_viz.story.text_tree import text_tree
from minimax_viz.words import count

if TYPE_CHECKING:
    from networkx import DiGraph

    from minimax_viz.scenes.scene import Scene


class Search(Drawable):
    """A finished search, as `minimax` and its relatives return it.

    A node's id is its path from the root: a tuple of indexes into the game's own move order.
    """

    _advice_on_start = ""
    """The error to give if this search's start is found to differ from another's, when the usual one would mislead."""

    def __init__(self, recording: BaseRecording[Any]) -> None:
        self._recording = recording

    @cached_property
    @abstractmethod
    def _narrator(self) -> Narrator | MonteCarloNarrator:
        """What puts the search into words."""

    @abstractmethod
    def _step(self, number: int) -> Step:
        """The step with this number, counted from 0."""

    @property
    def value(self) -> Value:
        """The value of the root."""
        return self._recording.root.value

    @property
    def best_move(self) -> Move:
        """The root's best move; the first searched if several tie. None at a leaf or a chance node."""
        best = self._recording.root.best
        return best.move if best else None

    @property
    @abstractmethod
    def principal_variation(self) -> list[Move]:
        """The best moves from the root, down to a leaf or a chance node."""

    @property
    def stats(self) -> Stats:
        """The numbers of `nodes` visited, `leaves` scored, and `cutoffs` that skipped a move."""
        return self._recording.stats

    @cached_property
    def graph(self) -> DiGraph[tuple[int, ...]]:
        """Every node, with its depth, role and propagated value. It is built when first asked for."""
        return self._graph()

    @property
    def steps(self) -> Sequence[Step]:
        """What happened, in order. Step 0 is the untouched tree."""
        return Steps(len(self._recording), self._step)

    def layout(self) -> dict[tuple[int, ...], tuple[float, int]]:
        """An (x, y) for each node of `graph`, as `networkx.draw` takes them. y is minus the depth.

        Each parent is over the middle of its children, and neighbours in a row are at least 1 apart.
        """
        from minimax_viz.draw.reingold_tilford import tidy_positions

        xs = tidy_positions(self.graph, (), dict.fromkeys(self.graph, (-0.5, 0.5)))
        mirror = -1 if self._recording.is_right_to_left else 1  # The graph has siblings in the order searched.
        return {node: (mirror * xs[node], -len(node)) for node in self.graph}

    def position(self, node: tuple[int, ...] | str) -> Any:
        """The position at a node, given by its id or its name."""
        return self._recording.find(node).position

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Search) and self._recording is other._recording

    def __hash__(self) -> int:
        return id(self._recording)


class DepthFirstSearch(Search):
    """A finished search of minimax's family."""

    _recording: Recording

    def __init__(self, recording: Recording, narrator_in: Callable[[Style], Narrator]) -> None:
        super().__init__(recording)
        self._narrator_in = narrator_in
        """Makes the search's narrator, in a course's style."""

    @cached_property
    def _narrator(self) -> Narrator:
        """The search's narrator, in the default style."""
        return self._narrator_in(Style())

    @property
    def principal_variation(self) -> list[Move]:
        """The best moves from the root, down to a leaf or a chance node."""
        return [node.move for node in whole_line(self._recording.root)[1:]]

    def _step(self, number: int) -> Step:
        return step_of(self._narrator, number)

    def _graph(self) -> DiGraph[Any]:
        return build_graph(self._recording.root, node_facts)

    def _scene(self, look: Look) -> Scene:
        from minimax_viz.scenes.search import search_scene

        return search_scene(self._narrator_in(look.style), look)

    def __str__(self) -> str:
        return fit_for_console(text_tree(self._narrator))

    def __repr__(self) -> str:
        leaves = count(self.stats.leaves, "leaf", "leaves")
        return fit_for_console(f"<{self._narrator.title}: {self._narrator.result()}, {leaves} read>")


# The steps of a search, as users see them


class NoSuchStep(InputError, IndexError):
    """Bad input, and also what Python expects from a sequence."""


class Steps(Sequence[Step]):
    """A sequence that makes each step when it is asked for, since there may be millions."""

    def __init__(self, length: int, step: Callable[[int], Step]) -> None:
        self._length = length
        self._step = step

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        numbers = range(len(self))
        if isinstance(index, slice):
            return [self[number] for number in numbers[index]]
        if not -len(self) <= index < len(self):
            raise NoSuchStep(f"There is no step {index}. Steps run from 0 to {numbers[-1]}, and -1 is the last.")
        return self._step(numbers[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and all(map(eq, self, other))

    def __repr__(self) -> str:
        return f"<{len(self):,} steps>"
