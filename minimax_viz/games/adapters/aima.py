"""An aima-python game and one of its states as a position."""

from collections.abc import Hashable, Iterator, Set
from functools import cached_property
from types import MappingProxyType
from typing import Any, Self

from minimax_viz.errors import InputError
from minimax_viz.games.adapters.adapted import Adapted, deep_copy, fingerprint, printed, sole_best
from minimax_viz.games.evaluation import Evaluation
from minimax_viz.games.position import CHANCE, Move
from minimax_viz.words import listing, quote

_METHODS = ("actions", "result", "utility")
_PLIES_AHEAD = 24
"""How far ahead we play to learn who the players are, since a `Game` does not list them."""


def lacking(game: object) -> list[str]:
    """The methods of an aima-python `Game` that an object does not have."""
    return [method for method in _METHODS if not callable(getattr(game, method, None))]


def from_game(game: Any) -> "AimaPosition":
    """The position at `game.initial`."""
    if not hasattr(game, "initial"):
        raise InputError(f"{type(game).__name__} has no initial state. Give it one, as in adapt(state, game).")
    return from_state(game.initial, game)


def from_state(state: Any, game: Any) -> "AimaPosition":
    """The position at a state of the game."""
    if isinstance(game, type):
        raise InputError(f"{game.__name__} is a class. Give a game, as in adapt(state, {game.__name__}()).")
    if missing := lacking(game):
        advice = "Only aima-python needs one." if lacking(state) else "The state comes first: adapt(state, game)."
        raise InputError(f"{quote(game)} is not an aima-python Game: it lacks {listing(missing)}. {advice}")
    state, game = deep_copy((state, game))
    rules = _Rules(game, state)
    position = AimaPosition(rules, state, rules.awaits_chance(state))
    position.markers = getattr(game, "markers", None)
    return position


class _Rules:
    """One interface to a `Game`, whether it follows the book's 3rd edition or its 4th."""

    def __init__(self, game: Any, start: Any) -> None:
        self.game = game
        self.key = fingerprint(game)
        self.is_stochastic = all(hasattr(game, method) for method in ("chances", "outcome", "probability"))
        origins = [game.initial, start] if getattr(game, "initial", None) is not None else [start]
        movers = [name for origin in origins for choice in (0, -1) for name in self._movers_along(origin, choice)]
        self.names = list(dict.fromkeys(movers or [self.mover(start)]))
        """What `to_move` calls each player, in the order of their first turns."""

    def is_over(self, state: Any) -> bool:
        test = getattr(self.game, "is_terminal", None) or getattr(self.game, "terminal_test", None)
        return bool(test(state)) if test else not self.actions(state)

    def mover(self, state: Any) -> Any:
        if callable(getattr(self.game, "to_move", None)):
            return self.game.to_move(state)
        if not hasattr(state, "to_move"):
            raise InputError(f"{quote(state)} has no to_move, and nor has its game, so nobody knows whose turn it is.")
        return state.to_move

    def actions(self, state: Any) -> tuple[Move, ...]:
        return _in_order(self.game.actions(state))

    def awaits_chance(self, state: Any) -> bool:
        """Whether the dice are still to be thrown in a state that we did not reach by play."""
        return self.is_stochastic and getattr(state, "chance", None) is None and not self.is_over(state)

    def number(self, name: Any) -> int:
        """The number of the player whose name `to_move` returned."""
        if name in self.names:
            return self.names.index(name)
        if len(self.names) == 1:
            return 1
        raise InputError(
            f"It is the turn of {quote(name)}, but the first {_PLIES_AHEAD} plies showed only the players "
            f"{listing(map(quote, self.names))}. Write this game as a position, with `players`."
        )

    def _movers_along(self, state: Any, choice: int) -> Iterator[Any]:
        """Who moves along the line of first actions (0), or of last ones (−1)."""
        is_chance = self.awaits_chance(state)
        for _ in range(_PLIES_AHEAD):
            if self.is_over(state):
                return
            if is_chance:
                state = self.game.outcome(state, _in_order(self.game.chances(state))[choice])
            yield self.mover(state)
            if not (actions := self.actions(state)):
                return
            state, is_chance = self.game.result(state, actions[choice]), self.is_stochastic


class AimaPosition(Adapted):
    """The moves are the game's own. In a `StochasticGame`, a chance node comes before every turn."""

    def __init__(self, rules: _Rules, state: Any, is_chance: bool, last_mover: int | None = None) -> None:
        self._rules = rules
        self._state = state
        self._last_mover = last_mover
        self._is_over = rules.is_over(state)
        self._is_chance = is_chance and not self._is_over

    @property
    def state(self) -> Any:
        return deep_copy(self._state)

    @cached_property
    def player(self) -> int:
        if self._is_chance:
            return CHANCE
        if self._is_over and self._last_mover is not None:  # `to_move` need not work on a final state.
            return (self._last_mover + 1) % self.players
        name = self._rules.mover(self._state)
        return 0 if self._is_over and name not in self._rules.names else self._rules.number(name)

    @property
    def player_names(self) -> tuple[str, ...]:
        names = tuple(name if isinstance(name, str) else f"Player {name}" for name in self._rules.names)
        return names if len(names) > 1 else (*names, "Opponent")

    @property
    def winner(self) -> int | None:
        return sole_best([self.score(player) for player in range(self.players)]) if self._is_over else None

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        if self._is_chance:
            return _in_order(self._rules.game.chances(self._state))
        return () if self._is_over else self._rules.actions(self._state)

    def moves(self) -> list[Move]:
        return list(self._moves)

    def is_blocked(self) -> bool:
        return not self._is_over and not self._moves

    def _after(self, move: Move) -> Self:
        rules, move = self._rules, self._legal_move(self._moves, move)
        if self._is_chance:
            return type(self)(rules, rules.game.outcome(self._state, move), False, self._last_mover)
        return type(self)(rules, rules.game.result(self._state, move), rules.is_stochastic, self.player)

    def probability(self, move: Move) -> Any:
        """How likely an outcome of this chance node is."""
        return self._rules.game.probability(move)

    def score(self, player: int) -> Any:
        """The game's `utility`, which aima-python also uses at a depth limit."""
        if player == len(self._rules.names):  # An opponent who never moves, so that we know no name to ask about.
            return 0 - self.score(0)
        try:
            return self._rules.game.utility(self._state, self._rules.names[player])
        except LookupError as error:
            if self._is_over:
                raise
            raise InputError(
                f"{self.title}.utility has no value for the unfinished state {quote(self._state)}. Search to the end, "
                "or pass evaluate=, a function of a position and a player that reads position.state."
            ) from error

    def _facts(self) -> str:
        return "The game’s utility() gives the result" if self._is_over else "The game’s utility() is the estimate"

    def text(self) -> str:
        game = self._rules.game
        return printed(lambda: game.display(self._state) if hasattr(game, "display") else print(self._state))

    def _title(self) -> str:
        return type(self._rules.game).__name__

    def _key(self) -> Hashable:
        return self._rules.key, tuple(self._rules.names), self.player, self._fingerprint

    @cached_property
    def _fingerprint(self) -> Hashable:
        return fingerprint(self._state)

    evaluations = MappingProxyType({"utility": Evaluation(score, "the game’s utility for {us}", _facts)})


def _in_order(moves: Any) -> tuple[Move, ...]:
    """Moves in a repeatable order. The 4th edition's games return sets, which have none."""
    if not isinstance(moves, Set):
        return tuple(moves)
    try:
        return tuple(sorted(moves))
    except TypeError:
        return tuple(sorted(moves, key=str))
