"""Tries a function on one tree, and judges what it did."""

from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from io import StringIO

from minimax_viz.record.observed import Visit
from minimax_viz.teach.student_code.checking.models import RIGHT, best_moves
from minimax_viz.teach.student_code.checking.samples import TreeLimits
from minimax_viz.teach.student_code.hook import HookTaken
from minimax_viz.teach.student_code.nested_lists.measures import node_count
from minimax_viz.teach.student_code.nested_lists.visits import Observation
from minimax_viz.teach.student_code.nested_lists.watcher import Function, Watcher
from minimax_viz.teach.student_code.own_data.call_log import CallLog, Routines
from minimax_viz.teach.student_code.returns import Returns, as_number
from minimax_viz.teach.student_code.spies import Nested, Spy

SPARE_LINES = 20_000
LINES_PER_NODE = 2_000
MOST_DEPTH = 150
"""Nested calls. No sample tree has more than 6 levels."""


class Fault(IntEnum):
    """How an attempt failed. A later one is graver."""

    NONE = 0
    WASTEFUL = auto()
    WRONG_MOVE = auto()
    WRONG_VALUE = auto()
    NO_NUMBER = auto()
    RAISED = auto()
    ENDLESS_LOOP = auto()
    ENDLESS_RECURSION = auto()


@dataclass(frozen=True)
class Attempt:
    """One run of the function."""

    tree: Nested
    fault: Fault
    seen: Observation
    """What it did, as far as it came."""
    error: BaseException | None = None
    move: object = None
    """What it returned as its move, if it is said to return one."""

    @property
    def value(self) -> float | None:
        """The number that it returned."""
        return self.seen.root.value

    @property
    def index(self) -> int | None:
        """Its move, if that is the index of a child. A leaf is a child itself."""
        number = None if isinstance(self.move, Spy) else as_number(self.move)
        return number if isinstance(number, int) and 0 <= number < len(self.tree) else None


@dataclass(frozen=True)
class Examiner:
    """Tries one function. `needs_cuts` says whether to count the leaves too."""

    function: Function
    needs_cuts: bool
    returns: Returns
    limits: TreeLimits
    routines: Routines = field(default_factory=dict)
    """The function's code, and what its runs so far have shown of which parts recur."""

    def attempt(self, tree: Nested, *, plain: bool = False) -> Attempt:
        """Run the function, with whatever it prints thrown away. With `plain`, its leaves are ordinary numbers."""
        log = CallLog(self.returns, known=self.routines)
        watcher = Watcher(tree, log, SPARE_LINES + LINES_PER_NODE * node_count(tree), MOST_DEPTH)
        argument, error = deepcopy(tree) if plain else watcher.tree.root, None
        try:
            with redirect_stdout(StringIO()):
                watcher.run(self.function, argument)
        except HookTaken:
            raise
        except (Exception, SystemExit) as raised:
            error = raised
        move = self.returns.move_in(watcher.top.result) if self.returns.has_move else None
        attempt = Attempt(tree, Fault.NONE, Observation(watcher), error, move)
        if watcher.too_deep or isinstance(error, RecursionError):
            return replace(attempt, fault=Fault.ENDLESS_RECURSION)
        if watcher.stopped:
            return replace(attempt, fault=Fault.ENDLESS_LOOP)
        return replace(attempt, fault=self._judge(attempt) if error is None else Fault.RAISED)

    def _judge(self, attempt: Attempt) -> Fault:
        tree, seen = attempt.tree, attempt.seen
        right, read = RIGHT.search(tree), len(seen.leaves)
        if self.returns.has_value and attempt.value != right.value:
            return Fault.NO_NUMBER if attempt.value is None else Fault.WRONG_VALUE
        if self.returns.has_move and attempt.index not in best_moves(tree):
            return Fault.WRONG_MOVE
        if not self.needs_cuts or read <= len(right.leaves):
            return Fault.NONE
        # Two right functions can read more: one with another order of moves, and a fail-hard one that does not cut
        # on ties, since a value that is held at α or β only ever ties with it.
        reordered = as_visited(tree, seen.root, keep_rest=True)
        if read <= len(RIGHT.search(reordered).leaves):
            return Fault.NONE
        fail_hard = replace(RIGHT, fail_hard=True).search(reordered)
        return Fault.NONE if read == len(fail_hard.leaves) else Fault.WASTEFUL


def as_visited(tree: Nested, visit: Visit, *, keep_rest: bool) -> Nested:
    """A tree with its children in the order visited. Those never visited come last, or are left out."""
    if not isinstance(tree, list):
        return tree
    rest = [child for index, child in enumerate(tree) if keep_rest and index not in visit.children]
    return [*(as_visited(tree[index], below, keep_rest=keep_rest) for index, below in visit.children.items()), *rest]
