"""The base class of the adapters, and the ways in which they copy and compare another library's objects."""

from abc import abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from enum import Enum
from io import StringIO
from numbers import Number
from textwrap import dedent
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any, Self, TypeVar

from minimax_viz.errors import InputError
from minimax_viz.games.board import Board
from minimax_viz.games.game import LISTED_MOVES, Game
from minimax_viz.games.position import CHANCE, Move, Position
from minimax_viz.words import listing, quote


class Adapted(Game):
    """A position that keeps its own copy of another library's state, and asks that library for the rules."""

    markers: Any = None
    """How to draw the position's text in tiles, if the user says. `play` hands it on."""

    @property
    def title(self) -> str:  # type: ignore[override]  # One class serves many games.
        return self._title()

    @property
    @abstractmethod
    def state(self) -> Any:
        """A copy of the library's own object, for an evaluation to read."""

    @abstractmethod
    def text(self) -> str:
        """The board as the library writes it; empty if it does not."""

    @abstractmethod
    def _after(self, move: Move) -> Self:
        """The position after a legal move, by the library's rules."""

    def play(self, move: Move) -> Self:
        position = self._after(move)
        position.markers = self.markers
        return position

    @abstractmethod
    def _title(self) -> str:
        """What the game is called."""

    def board(self) -> Board | None:
        return None

    def is_blocked(self) -> bool:
        """Whether the mover has no move although the game goes on, as after some rolls in backgammon."""
        return False

    def outcome(self) -> str:
        return f"{self.player_names[self.player]} has no move" if self.is_blocked() else super().outcome()

    def turn(self) -> str:
        if self.player == CHANCE:
            return "Chance decides"
        return self.outcome() if self.is_blocked() else super().turn()

    def _legal_move(self, moves: Sequence[Move], move: Move) -> Move:
        """The one of `moves` that `move` equals, or is the text of. A library's moves need not support `==`."""
        if any(legal is move for legal in moves):
            return move
        for identify in (fingerprint, str):
            wanted = identify(move)
            for legal in moves:
                if identify(legal) == wanted:
                    return legal
        raise self._illegal(move)

    def _illegal(self, move: object) -> InputError:
        if self.player != CHANCE:
            return super()._illegal(move)
        return InputError(f"{quote(move)} cannot happen. Chance gives {listing(self.moves(), 'or', LISTED_MOVES)}.")

    def __str__(self) -> str:
        return self.text() or self.turn()

    def __repr__(self) -> str:
        return f"<{self.title}: {self.turn()}>"


def is_blocked(position: Position) -> bool:
    """Whether a position is a leaf only because its library offers no way to pass."""
    return isinstance(position, Adapted) and position.is_blocked()


def sole_best(scores: Sequence[float]) -> int | None:
    """The player who has done better than every other, if one has."""
    best = [player for player, score in enumerate(scores) if score == max(scores)]
    return best[0] if len(best) == 1 < len(scores) else None


def printed(show: Callable[[], object]) -> str:
    """What a function prints, without the blank lines and the margin around it."""
    with redirect_stdout(StringIO()) as output:
        show()
    return dedent(output.getvalue()).strip("\n").rstrip()


# Copying and comparing. The objects of a user's game need not provide for either.


T = TypeVar("T")

_ATOMIC_TYPES = (str, bytes, Number, Enum, type(None), range, type, FunctionType, BuiltinFunctionType, ModuleType)


def deep_copy(value: T, shared: Iterable[object] = ()) -> T:
    """A deep copy, in which the `shared` objects are still the originals."""
    memo = {id(each): each for each in shared}
    try:
        copy = deepcopy(value, memo)
        # deepcopy drops the attributes of a defaultdict, which is where aima-python's Board keeps `to_move`.
        # It lists all that it has copied under the memo's own id, and the list grows as we go.
        originals: Any = memo.get(id(memo), ())
        for original in originals:
            if isinstance(original, defaultdict) and hasattr(original, "__dict__"):
                vars(memo[id(original)]).update(deepcopy(vars(original), memo))
    except TypeError as error:
        raise InputError(
            f"A search needs its own copy of the game, but copy.deepcopy failed: {error}. "
            "Keep that object outside the game, or give the class a __deepcopy__ method."
        ) from error
    return copy


def fingerprint(value: Any, ignored: Collection[str] = (), enclosing: tuple[int, ...] = ()) -> Hashable:
    """A hashable value that two objects share only if they hold the same data, except in `ignored` attributes.

    >>> fingerprint({"heaps": [1, 2]}) == fingerprint({"heaps": [1, 2]}) != fingerprint({"heaps": [2, 1]})
    True
    """
    if isinstance(value, _ATOMIC_TYPES):
        return value
    if id(value) in enclosing:
        return "cycle", enclosing.index(id(value))
    enclosing = (*enclosing, id(value))
    attributes = {name: each for name, each in _attributes(value).items() if name not in ignored}
    named = frozenset((name, fingerprint(each, ignored, enclosing)) for name, each in attributes.items())
    kind: Any = type(value)
    contents = (fingerprint(each, ignored, enclosing) for each in _contents(value))
    return kind, named, frozenset(contents) if isinstance(value, dict | set | frozenset) else tuple(contents)


def _attributes(value: object) -> dict[str, Any]:
    """An object's attributes by name, whether they are in slots or in its `__dict__`."""
    members = (member for kind in type(value).__mro__ for member in vars(kind).items())
    slots = (name for name, member in members if isinstance(member, MemberDescriptorType))
    return {name: getattr(value, name, None) for name in slots} | dict(getattr(value, "__dict__", {}))


def _contents(value: Any) -> Iterable[object]:
    """What an object holds besides its attributes."""
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, list | tuple | deque | set | frozenset):
        return value
    if hasattr(value, "tolist"):
        return [value.tolist()]
    kind: Any = type(value)
    if kind.__reduce__ is object.__reduce__ and hasattr(value, "__dict__"):
        return ()
    try:
        return value.__reduce_ex__(4)[1:3]  # type: ignore[no-any-return]  # What a copy would be built from.
    except TypeError:
        return [id(value)]
