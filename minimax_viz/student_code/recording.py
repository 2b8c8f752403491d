"""The recording of a function that took no notes, and was only watched from outside. Both watchers end in one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from minimax_viz.games.position import Position, player_count
from minimax_viz.record.log import Value
from minimax_viz.record.recording import Node, Recording

BOUND, UNEXPLAINED = "bound", "unexplained"


class Rule(Enum):
    """How a call's value follows from its children's."""

    MAX = auto()
    MIN = auto()
    AVERAGE = auto()
    NEGAMAX = auto()
    """The largest of the children's values, once their signs are flipped."""
    NEGAMAX_FOR_LAST_MOVER = auto()
    """The largest of the children's values, with its own sign flipped."""
    NEGAMAX_WITH_EXTRA_TURNS = auto()
    """As negamax, but a sign is flipped only where the turn passes."""

    @property
    def is_negamax(self) -> bool:
        """Whether it is one of the forms of negamax."""
        return self not in (Rule.MAX, Rule.MIN, Rule.AVERAGE)

    @property
    def word(self) -> str:
        """What a graph's `rule` calls it."""
        return "negamax" if self.is_negamax else self.name.lower()


class Discount(NamedTuple):
    """What a value loses at each level on its way up, so that a quick win counts for more than a slow one."""

    factor: float = 1
    step: int = 0

    def applied_to(self, value: float) -> float:
        """The value times the factor, or moved by the step towards zero."""
        if self.step and value:
            return value - self.step if value > 0 else value + self.step
        return value * self.factor

    def __str__(self) -> str:
        return "moved 1 towards zero" if self.step else f"times {self.factor:.4g}"


NO_DISCOUNT = Discount()


class Side(NamedTuple):
    """What the calls have in common in which one player is to move."""

    function: str = ""
    """The function that is called, if the search has several."""
    turn: str = ""
    """What else tells whose turn it is, as words that follow "calls": "with player='O'", or "at odd depths"."""
    flag: Rule | None = None
    """The rule that an argument such as `maximizing` names, or else a function's name such as `min_value`."""
    flag_is_its_name: bool = False


class Verdict(NamedTuple):
    """What was found when a run was judged as a whole."""

    discount: Discount
    goes_by_depth: bool
    """Whether nothing but the depth tells whose turn it is."""
    is_flag_reversed: bool
    """Whether every call does the opposite of what its flag says."""
    only_rule: Rule | None
    """MAX or MIN, if level after level follows it and no other side ever has a turn."""
    tries_one_move: bool
    """Whether calls are nested, and none of them tried a second move."""
    depth_of_empty_window: int | None
    """The depth of a call on the way to the first leaf that was given an α no less than its β, if any was."""


class SeenCall(NamedTuple):
    """What was seen of the function at one node. Whatever its watcher could not see is left out."""

    times: int = 1
    """How often the function was called for this node. It may also reach a node without a call."""
    result: str | None = None
    """What the last of those calls returned, as text, if that was anything but a bare number."""
    raised: bool = False
    """Whether it ended in an exception instead."""
    function: str = ""
    """The name of the function that was called. A root that stands for several outermost calls has none."""
    written: str = ""
    """The call with its arguments: "minimax(depth=2, maximizing=True)"."""
    window: tuple[float, ...] = ()
    """The α and β that the call was given, if any."""
    side: Side | None = None
    side_rule: Rule | None = None
    """The rule of the call's side, if the run shows one, whether or not this call keeps to it."""
    has_unseen_child: bool = False
    """Whether the call also had a value for which no call was seen, as from a cache."""


@dataclass(eq=False, kw_only=True)
class TraceRecording(Recording):
    """What a function was seen to do. Its values may be anything, so they prove no bound and no best move.

    A function that was handed a tree is recorded on that tree, with the nodes that it never visited. A function that
    has its own data is recorded on the tree of its calls, and only such a run has a `verdict`.
    """

    calls: Callable[[int], SeenCall]
    """Gives what was seen at a node, by the node's number in the order of visits."""
    notes: Sequence[str] = ()
    """What the heading must say about how the run is shown."""
    verdict: Verdict | None = None
    rules: Sequence[str | None] = ()
    """How each call's value follows from its children's, in the order of visits, if the run has a verdict."""
    error: str | None = None
    """The exception that ended the run, if any did."""
    passes_windows: bool = False
    """Whether the function takes an α and a β."""
    positions: Callable[[int], Position] | None = None
    """Gives the position that a call was given, by the node's number in the order of visits, if all have a board."""

    def call_at(self, node: Node) -> SeenCall:
        """What was seen at a visited node."""
        assert node.visit is not None
        return self.calls(node.visit)

    def rule_of(self, node: Node) -> str | None:
        """How a node's value follows from its children's, if that is known."""
        return self.rules[node.visit] if self.rules and node.visit is not None else None

    @cached_property
    def first_unexplained(self) -> Node | None:
        """The first call to return a value that breaks its side's rule."""
        last_steps = [self.log.last[visit] for visit, rule in enumerate(self.rules) if rule == UNEXPLAINED]
        return self.event(min(last_steps)).node if last_steps else None

    @cached_property
    def raiser(self) -> Node | None:
        """The innermost call that the error came through."""
        if self.error is None:
            return None
        node = self.root
        while node.children and self.call_at(node.children[-1]).raised:
            node = node.children[-1]
        return node

    # What differs from the recording of one of our own searches

    @property
    def has_positions(self) -> bool:
        return self.positions is not None

    def game_position(self, node: Node) -> Position:
        return self.positions(node.visit) if self.positions and node.visit is not None else node.position

    @property
    def has_odds(self) -> bool:
        """A call that averages does not show its probabilities, but a tree that was handed over has its own."""
        return self.verdict is None

    @property
    def stop(self) -> Node | None:
        """The first call that is seen to go wrong."""
        return self.first_unexplained or self.raiser

    def main_line(self, top: Node) -> list[Node]:
        """If a call went wrong, the line leads to it, and ends among its children."""
        line = self.stop.line[top.depth :] if self.stop and top in self.stop.line else [top]
        while line[-1].children:
            parent = line[-1]
            line.append(self._child_taken(parent) or parent.last_child_tried)
            if parent == self.stop:
                break
        return line

    def _child_taken(self, node: Node) -> Node | None:
        """The child that a node's side would choose; or in a run with no sides, one that returned what the node did."""
        children = [child for child in node.children if child.value is not None]
        if self.verdict is None:
            values = () if node.value is None else (node.value, -node.value)
            same = [child for value in values for child in children if child.value == value]
            return same[0] if same else None
        if not children:
            return None
        rule = self.call_at(node).side_rule or self.call_at(children[0]).side_rule
        takes_largest = rule is Rule.NEGAMAX_FOR_LAST_MOVER if rule and rule.is_negamax else node.role == "max"
        return (max if takes_largest else min)(children, key=lambda child: child.value)

    @property
    def best_line(self) -> list[Node]:
        return []

    @property
    def value_for_max(self) -> Value:
        return self.root.value

    @property
    def values_by_player(self) -> dict[int, Value]:
        """Whose value a function on its own data returns was not seen, so it is held against any player's."""
        return dict.fromkeys(range(player_count(self.root.game_position) if self.verdict else 1), self.root.value)

    def bound(self, visit: int) -> None:
        return None

    @cached_property
    def leaf_total(self) -> int | None:
        """On the function's own data, the leaves that it skipped were not seen."""
        return None if self.verdict else super().leaf_total

    @property
    def has_windows(self) -> bool:
        return self.passes_windows

    def window_of(self, node: Node, step: int) -> tuple[float, ...]:
        """The α and β that the call was given. What it then did with them was not seen."""
        return self.call_at(node).window if self.passes_windows else ()
