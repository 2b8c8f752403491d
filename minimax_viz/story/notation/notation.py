"""The notation of minimax and alpha-beta, which the other algorithms vary."""

from functools import cached_property
from itertools import chain

from minimax_viz.algorithms.problem import Problem
from minimax_viz.record.log import Value, Viewpoint
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Recording
from minimax_viz.story.notation.names import mover_name
from minimax_viz.story.notation.numerals import Numerals
from minimax_viz.story.vertex import MoverStyle, PayoffColumns

FORMS = {"max": "up", "min": "down", "chance": "oval"}


class Notation:
    """Writes the values of one search, for its pictures and its captions alike, and says how its movers look."""

    def __init__(self, recording: Recording, problem: Problem) -> None:
        self.recording, self.problem = recording, problem

    # Values

    @cached_property
    def numerals(self) -> Numerals:
        """What writes this search's numbers, with enough digits to tell them apart."""
        scores = (node.value for level in self.recording.root.written_levels() for node in level)
        return Numerals(chain(self.recording.log.values, scores), signed=self.recording.viewpoint is Viewpoint.MOVER)

    def write(self, value: Value, bound: str | None = None) -> str:
        """A number or a payoff, with ≤ or ≥ in front if it is only a bound."""
        return self.numerals.write(value, bound)

    def limit(self, letter: str, value: Value) -> str:
        """One end of a window: "α = 3"."""
        return f"{letter} = {self.write(value)}"

    def unread(self, node: Node) -> str:
        """The value in a node that the search has not reached: the score that it would find there, if known."""
        if node.score is None or self.problem.evaluate:
            return ""
        return self.write(self.as_read(node))

    def as_read(self, leaf: Node) -> Value:
        """The value that the search makes of a written leaf."""
        return leaf.score

    def running(self, node: Node, step: int) -> str:
        """The value in a node that is open at `step`."""
        return self.write(node.value_at(step))

    def final(self, node: Node) -> str:
        """The value in a finished node."""
        return self.write(node.value, node.bound)

    def arriving(self, child: Node) -> str:
        """A child's value as it reaches the parent."""
        return self.write(child.offer, child.offer_bound)

    def columns(self, node: Node) -> PayoffColumns | None:
        """How a node shows a whole payoff, if it does."""
        return None

    def payoff(self, node: Node, step: int) -> tuple[float, ...] | None:
        """The whole payoff that a node shows once `step` is done, if it shows one and that is known."""
        return None

    # Movers

    def side(self, node: Node) -> str:
        """The mover's role, as rows and captions name it: "MAX"."""
        return node.role.upper()

    def mover_called(self, node: Node) -> str:
        """The game's name for the mover, or else the role."""
        return mover_name(node) or self.side(node)

    def player_behind(self, node: Node) -> str | None:
        """The game's name for the mover, unless it has none, or that only repeats the role."""
        player = mover_name(node)
        return None if player and player.upper() == self.side(node).upper() else player

    def mover_style(self, node: Node) -> MoverStyle:
        """How the mover looks, in the node and at the start of its row."""
        player = self.player_behind(node)
        return MoverStyle(self.side(node), node.role, FORMS[node.role], (player,) if player else ())

    def leaf_note(self, node: Node) -> str:
        """Whose value a node would have as a leaf, if a row of leaves must say so."""
        return ""

    def limit_colors(self, node: Node) -> tuple[str, str]:
        """The colours of the players that α and β belong to."""
        return "max", "min"
