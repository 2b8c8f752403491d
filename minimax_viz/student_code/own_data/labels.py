"""The words for a call: the move that led to it, any name that it has, and the call written out.

The move is what the caller's loop held. Where that is no move, it is the game's own move, or what tells the call's
arguments from those of its siblings.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from enum import IntEnum, auto
from itertools import islice
from typing import NamedTuple

from minimax_viz.student_code.own_data.call_log import NO_CALL, SELF_NAMES, CallLog, Routine
from minimax_viz.student_code.own_data.call_positions import PARENTS_SAMPLED, CallPositions
from minimax_viz.student_code.own_data.call_tree import CallNode
from minimax_viz.student_code.own_data.frozen import FieldPath, Frozen, FrozenObject, is_simple, written
from minimax_viz.student_code.own_data.loop_labels import LONGEST_LABEL, LoopLabels
from minimax_viz.words import one_line

MOVE_WORDS = ("move", "action", "last_move", "lastmove", "last_action")
NAME_WORDS = ("name", "label", "id")
SHORT, LONGEST_ARGUMENT, LONGEST_CALL = 12, 52, 110
"""Lengths in characters. A list that is `SHORT` is shown whole, and not by what has changed in it."""
USUAL_CALL = 70
"""The longest arguments are cut until all of them together take no more, so that a caption has one line for them."""
FAMILIES_SAMPLED, SIBLINGS_SAMPLED = 200, 24
"""How many nodes, and how many children of each, are compared to choose what the labels show."""


class Kind(IntEnum):
    """The kinds of label, from the least informative to the most."""

    DATA = auto()
    TEXT = auto()
    CHANGE = auto()
    NAME = auto()
    MOVE = auto()


class Label(NamedTuple):
    """What a call's arguments say of it. A name is drawn beside its node, and any other kind on the edge into it."""

    kind: Kind
    text: str
    number: object = None
    """The number in a label such as "index=3", which has nothing else."""


def call_as_written(log: CallLog, call: int, drawn: Collection[str] = ()) -> str:
    """A call with its arguments, each cut short: "minimax(board=[…], depth=2)". Those that are `drawn` are only "…"."""
    arguments = [(name, data) for name, data in log.named_arguments(call).items() if name not in SELF_NAMES]
    for most in range(LONGEST_ARGUMENT, SHORT - 1, -4):
        listed = ", ".join(f"{name}={'…' if name in drawn else written(data, most)}" for name, data in arguments)
        if len(listed) <= USUAL_CALL:
            break
    return f"{one_line(log.routines[call].name, LONGEST_LABEL)}({one_line(listed, LONGEST_CALL)})"


class Labeller:
    """Labels all calls from one loop by the same variables, and all calls of one function by the same argument."""

    def __init__(
        self, log: CallLog, root: CallNode, parents: Sequence[CallNode], positions: CallPositions | None
    ) -> None:
        self.log = log
        self._loops = LoopLabels(log, parents)
        self._positions = positions
        self._loops_hold_moves = positions is None or all(
            positions.are_moves(self._loops.moves(parent), parent) for parent in parents[:PARENTS_SAMPLED]
        )
        """False if the game shows that they hold something else, such as a score or a number counted from 1."""
        self._chosen = self._choose_parts(root)
        self._known: dict[tuple[int, int], Label | None] = {}
        leaves = ((child, node) for node in root.walk() for child in node.children if not child.children)
        sample = [(self._own_label(leaf, parent), leaf.value) for leaf, parent in islice(leaves, FAMILIES_SAMPLED)]
        self._leaves_repeat_values = all(_repeats(label, value) for label, value in sample if value is not None)

    def name(self, root: CallNode) -> str:
        """The root's name, if its arguments give one."""
        label = self._own_label(root, None)
        return label.text if label and label.kind is Kind.NAME else ""

    def names_and_moves(self, parent: CallNode) -> list[tuple[str, str]]:
        """The name of each child and the move to it. Either is empty if nothing gives one."""
        moves = self._loops.moves(parent)
        if self._positions and not (self._loops_hold_moves and all(moves)):
            by_the_game = self._positions.moves_from(parent)
            moves = [one_line(own, LONGEST_LABEL) or move for own, move in zip(by_the_game, moves, strict=True)]
        words = []
        for child, move in zip(parent.children, moves, strict=True):
            label = self._by_arguments(child, parent)
            is_name = label.kind is Kind.NAME and label.text != move
            words.append((label.text, move) if is_name else ("", move or label.text))
        return words

    def _by_arguments(self, node: CallNode, parent: CallNode) -> Label:
        """What a node's arguments say of it. A leaf's own value would only be clutter."""
        label = self._own_label(node, parent)
        if label is None or (self._leaves_repeat_values and not node.children and _repeats(label, node.value)):
            return Label(Kind.DATA, "")
        return label

    def _own_label(self, node: CallNode, parent: CallNode | None) -> Label | None:
        if node.call == NO_CALL:
            return None
        call = self._call_with_arguments(node)
        caller = self._caller(node, parent)
        routine = self.log.routines[call]
        if routine not in self._chosen:  # No call of it has a sibling to be told from.
            names = [part for part in self.log.parts_of(call) if part[-1] in NAME_WORDS]
            self._chosen[routine] = names[0] if names else None
        if (part := self._chosen[routine]) is None:
            return None
        callers_arguments = NO_CALL if caller == NO_CALL else id(self.log.arguments[caller])
        key = id(self.log.arguments[call]), callers_arguments  # Equal arguments are one object.
        if key not in self._known:
            self._known[key] = _label(part, self.log.parts_of(call).get(part), self.log.parts_of(caller))
        return self._known[key]

    def _call_with_arguments(self, node: CallNode) -> int:
        """The call that has the node's arguments. A decorator's wrapper names none."""
        return node.call if self.log.arguments[node.call] else node.worker

    def _caller(self, node: CallNode, parent: CallNode | None) -> int:
        """The call whose position came before a node's. For an outermost one, that is the entry point."""
        if parent is None or parent.call == NO_CALL:
            return self.log.callers[node.call]
        return self._call_with_arguments(parent)

    def _choose_parts(self, root: CallNode) -> dict[Routine, FieldPath | None]:
        """For each function, the part of its arguments to label its calls by."""
        differences: dict[Routine, Counter[FieldPath]] = defaultdict(Counter)
        kinds: dict[FieldPath, Kind] = {}
        for parent in islice((node for node in root.walk() if len(node.children) > 1), FAMILIES_SAMPLED):
            texts: dict[tuple[Routine, FieldPath], set[str]] = defaultdict(set)
            for child in parent.children[:SIBLINGS_SAMPLED]:
                call = self._call_with_arguments(child)
                before = self.log.parts_of(self._caller(child, parent))
                for part, data in self.log.parts_of(call).items():
                    if label := _label(part, data, before):
                        texts[self.log.routines[call], part].add(label.text)
                        kinds[part] = max(label.kind, kinds.get(part, label.kind))
            for (routine, part), different in texts.items():
                if len(different) > 1:
                    differences[routine][part] += len(different) - 1
        return {routine: _best_part(counts, kinds) for routine, counts in differences.items()}


def _repeats(label: Label | None, value: float | None) -> bool:
    """Whether a label only gives a value again, perhaps before negamax flipped its sign."""
    return label is not None and value is not None and label.number in (value, -value)


def _best_part(differences: Counter[FieldPath], kinds: dict[FieldPath, Kind]) -> FieldPath:
    """Among the parts that tell many siblings apart, the first of the most informative kind."""
    most = max(differences.values())
    useful = [part for part, count in differences.items() if 2 * count > most]
    return max(useful, key=lambda part: kinds[part])


def _label(part: FieldPath, data: Frozen, before: dict[FieldPath, Frozen]) -> Label | None:
    """What to write of one part of a call's arguments, given all the parts of its caller's."""
    word = part[-1].lower().strip("_")
    if data is None:
        return None
    if word in MOVE_WORDS:
        return Label(Kind.MOVE, _unquoted(data))
    earlier = [before[part]] if part in before else list(before.values())
    is_short = len(written(data)) <= SHORT and isinstance(data, tuple)
    for old in [] if is_short else earlier:
        if change := _changed_cells(data, old):
            return Label(Kind.CHANGE, one_line(change, LONGEST_LABEL))
    if isinstance(data, str) or (word in NAME_WORDS and is_simple(data)):
        name = _unquoted(data)
        return Label(Kind.NAME, name) if name else None
    if is_simple(data):
        return Label(Kind.DATA, one_line(f"{part[-1]}={written(data)}", LONGEST_LABEL), data)
    if isinstance(data, FrozenObject):
        return Label(Kind.TEXT, written(data, LONGEST_LABEL)) if data.text else None
    return Label(Kind.DATA, written(data, LONGEST_LABEL)) if _is_plain_data(data) else None


def _unquoted(data: Frozen) -> str:
    """Frozen data as the text of a label, and a string without its quotes."""
    return one_line(data[: 4 * LONGEST_LABEL], LONGEST_LABEL) if isinstance(data, str) else written(data, LONGEST_LABEL)


def _is_plain_data(data: Frozen) -> bool:
    """Whether something is simple, or a list that holds some such things and nothing else."""
    return is_simple(data) or (isinstance(data, tuple) and bool(data) and all(map(_is_plain_data, data)))


# How a board differs from the caller's

FEWEST_CELLS, MOST_KINDS_OF_CELL = 6, 4
"""A string is taken for a board if it has so many characters, of no more than so many kinds."""


def _changed_cells(data: Frozen, old: Frozen) -> str | None:
    """The cell in which a board differs from the old one, with "…" if more do; None if either is no board.

    >>> _changed_cells(((0, 0), (0, "X")), ((0, 0), (0, 0)))
    '[1][1]=X'
    """
    cells, old_cells = _cells(data), _cells(old)
    if cells is None or old_cells is None or cells.keys() != old_cells.keys():
        return None
    changed = [place for place in cells if cells[place] != old_cells[place]]
    if not changed:
        return None
    # The move is the cell whose old content is rarest: in Othello one was empty, and several were the opponent's.
    old_contents = Counter(map(old_cells.get, changed))
    place = min(changed, key=lambda place: old_contents[old_cells[place]])
    change = f"{place}={_unquoted(cells[place]) or written(cells[place])}"
    return change if len(changed) == 1 else f"{change}, …"


def _cells(data: Frozen) -> dict[str, Frozen] | None:
    """What is in each cell of a board, by its place as Python would index it."""
    is_board_text = isinstance(data, str) and len(data) >= FEWEST_CELLS and len(set(data)) <= MOST_KINDS_OF_CELL
    if not is_board_text and not isinstance(data, tuple):
        return None
    cells = {}
    for index, item in enumerate(data):
        place = f"[{index}]"
        if is_simple(item):
            cells[place] = item
        elif (inner := _cells(item)) is not None:
            cells.update({place + rest: cell for rest, cell in inner.items()})
        else:
            return None
    return cells
