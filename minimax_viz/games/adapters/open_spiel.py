"""An OpenSpiel state as a position."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from numbers import Integral
from types import MappingProxyType
from typing import Any, Self

from minimax_viz.errors import InputError
from minimax_viz.games.adapters.adapted import Adapted, sole_best
from minimax_viz.games.evaluation import Evaluation
from minimax_viz.games.position import CHANCE, Move
from minimax_viz.words import listing, one_line

_TOLD_BY_THEIR_TEXT = ("tic_tac_toe", "connect_four", "mnk", "nim", "othello", "breakthrough")
"""Games in which the text and the mover are the whole position, whatever the moves that led there."""
_WIDEST_GRID = 12

_OBSTACLES = {
    "SIMULTANEOUS": "its players move at the same time, and a game tree needs them to take turns",
    "MEAN_FIELD": "it is a mean-field game, and a game tree needs players who take turns",
    "IMPERFECT_INFORMATION": "it has hidden information, and the search would see what the players cannot",
    "ONE_SHOT": "it has hidden information, and the search would see what the players cannot",
    "SAMPLED_STOCHASTIC": "it draws its chance outcomes in secret, so their probabilities are unknown",
}
"""Why a game cannot be searched, by the name of a value in its `GameType`."""


def from_state(state: Any) -> "SpielPosition":
    """The position of a `pyspiel.State`."""
    _require_a_tree(state.get_game())
    return SpielPosition(state.clone())


def from_game(game: Any) -> "SpielPosition":
    """The first position of a `pyspiel.Game`."""
    _require_a_tree(game)
    return SpielPosition(game.new_initial_state())


def _require_a_tree(game: Any) -> None:
    kind = game.get_type()
    for trait in (kind.dynamics, kind.information, kind.chance_mode):
        if trait.name in _OBSTACLES:
            raise InputError(f"OpenSpiel's {kind.short_name} cannot be searched: {_OBSTACLES[trait.name]}.")


class SpielPosition(Adapted):
    """Players keep OpenSpiel's numbers, which its boards mention. A move is the name of an action."""

    def __init__(self, state: Any) -> None:
        self._state = state

    @property
    def state(self) -> Any:
        return self._state.clone()

    @cached_property
    def player(self) -> int:
        if not self._state.is_terminal():
            return CHANCE if self._state.is_chance_node() else int(self._state.current_player())
        # OpenSpiel gives a finished game to nobody, so we give it to whoever comes after the last to move.
        for turn in reversed(self._state.full_history()):
            if turn.player >= 0:
                return (int(turn.player) + 1) % self.players
        return 0

    @property
    def players(self) -> int:
        return int(self._state.num_players())

    @property
    def player_names(self) -> tuple[str, ...]:
        return tuple(f"Player {player}" for player in range(self.players))

    @property
    def winner(self) -> int | None:
        return sole_best(self._state.returns()) if self._state.is_terminal() else None

    @cached_property
    def _actions(self) -> dict[str, int]:
        """The legal actions by name. Actions that would share a name have their number after it."""
        state, mover = self._state, self._state.current_player()
        names = {action: one_line(state.action_to_string(mover, action)) for action in state.legal_actions()}
        uses = Counter(names.values())
        return {name if name and uses[name] == 1 else f"{name} #{n}".strip(): n for n, name in names.items()}

    def moves(self) -> list[str]:
        return list(self._actions)

    def _after(self, move: Move) -> Self:
        """The position after an action, given by its name or its number."""
        return type(self)(self._state.child(self._action(move)))

    def probability(self, move: Move) -> float:
        """How likely an outcome of this chance node is."""
        return self._odds[self._action(move)]

    @cached_property
    def _odds(self) -> dict[int, float]:
        return dict(self._state.chance_outcomes())

    def _action(self, move: Move) -> int:
        if isinstance(move, str) and move in self._actions:
            return self._actions[move]
        if isinstance(move, Integral) and int(move) in self._actions.values():
            return int(move)
        raise self._illegal(move)

    def score(self, player: int) -> float:
        """The player's return so far, which in most games is 0 until the end."""
        total = float(self._state.returns()[player])
        return int(total) if total.is_integer() else total

    def _facts(self) -> str:
        returns = [self.score(player) for player in range(self.players)]
        if not self._state.is_terminal() and not any(returns):
            return "Nobody has won or lost anything yet"
        if self.winner is not None or not any(returns):
            return self.outcome()
        return f"The players have earned {listing(f'{each:g}'.replace('-', '−') for each in returns)}"

    def outcome(self) -> str:
        return "The game is over" if self.players == 1 and self._state.is_terminal() else super().outcome()

    def text(self) -> str:
        """OpenSpiel's text. A small grid with a character to a cell is spaced out, so that it looks square."""
        text = str(self._state).strip("\n")
        rows = text.splitlines()
        is_grid = len(rows) > 1 and " " not in text and all(len(row) == len(rows[0]) <= _WIDEST_GRID for row in rows)
        return "\n".join(map(" ".join, rows)) if is_grid else text

    def cells_as_text(self) -> str:
        return str(self._state)

    def _title(self) -> str:
        return str(self._state.get_game().get_type().long_name)

    def _key(self) -> Hashable:
        # The text alone may leave something out, and the history alone does not say where play began.
        return str(self._state.get_game()), tuple(self._state.history()), str(self._state)

    def identity(self, plies: int | None) -> Hashable:
        return str(self._state) if self._state.get_game().get_type().short_name in _TOLD_BY_THEIR_TEXT else None

    evaluations = MappingProxyType({"returns": Evaluation(score, "OpenSpiel’s return for {us}", _facts)})
