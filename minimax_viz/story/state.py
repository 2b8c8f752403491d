"""The state of a tree at one moment: what each node shows, what is lit, and which values are rising."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from minimax_viz.games.position import NodeId
from minimax_viz.story.folding import GraphId


class Status(Enum):
    """How far the search has come with a node."""

    WAITING = auto()
    OPEN = auto()
    """The search has entered the node, and has not yet returned from it."""
    FINISHED = auto()
    SKIPPED = auto()

    @property
    def is_reached(self) -> bool:
        """Whether the search is at the node, or has been."""
        return self is Status.OPEN or self is Status.FINISHED


class NodeText(NamedTuple):
    """What is written inside a node."""

    value: str = ""
    entries: tuple[str, ...] = ()
    """A number for each player, in a node that shows a whole payoff."""
    is_partial: bool = False
    """Whether the value is a sum that is still being added up."""


class SideNote(NamedTuple):
    """A few words beside a node, such as "α = 3"."""

    text: str
    color: str
    is_lit: bool = False


class NodeState(NamedTuple):
    """All that one node shows at one moment. Equal states look the same, so a node's marks are cached by its state."""

    status: Status
    text: NodeText
    """What is written in the node. Once it is finished, its `value` in the graph is written there instead."""
    lit_entry: int | None = None
    """The entry of the node's payoff that its parent is comparing."""
    notes: tuple[SideNote, ...] = ()
    """The node's α and β."""
    best: GraphId | None = None
    """The node's best child: the best so far while the node is open, and the known best once it is finished."""
    remark: SideNote | None = None
    """What is known of its value but is too long to go inside it, such as an interval."""


class RiseEnd(Enum):
    """Where a rising value ends up."""

    BESIDE_PARENT = auto()
    """The value comes to rest there, to be compared."""
    IN_PARENT = auto()
    DROPPED = auto()
    """The value stops on the way, since a sibling's value is better."""


class Rise(NamedTuple):
    """A value that travels up the edge from a child to its parent."""

    child: GraphId
    leaving: str
    """The value as text, when it leaves the child."""
    arriving: str
    """The value as text, when it arrives. Only negamax changes it on the way."""
    end: RiseEnd = RiseEnd.BESIDE_PARENT


@dataclass(frozen=True)
class TreeState:
    """All that a tree shows at one moment."""

    of_node: Callable[[GraphId], NodeState]
    """Works out the state of a node or a fold, when it is asked for."""
    focus: GraphId | None = None
    """The node with a ring round it: the current node, or in the end the chosen move."""
    cause: GraphId | None = None
    """At a cut, the ancestor whose α or β causes it."""
    lit_path: frozenset[GraphId] = frozenset()
    """The nodes on the way to the current node, or in the end those of the best line."""
    line_end: NodeId = ()
    """The node at which the lit path ends, even if a fold hides it."""
    rises: tuple[Rise, ...] = ()
    truths: Mapping[GraphId, SideNote] = field(default_factory=dict)
    """In the end, what a node is really worth if the depth limit hid that."""
    cues: frozenset[str] = frozenset()
    """The tags of the pseudocode lines to light, such as "update max"."""
    is_cut: bool = False
    counts: str = ""
    """How much has been read so far: "4 of 9 leaves read"."""
