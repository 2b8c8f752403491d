"""Lends a position to a user's function, which cannot then spoil it for anyone else."""

from copy import copy
from typing import Any

from minimax_viz.games.adapters.adapted import deep_copy, fingerprint
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position


class Loan:
    """A copy of a position, and a note of how that looked when it was handed over."""

    def __init__(self, original: Position) -> None:
        self.position = copy(original) if isinstance(original, Game) else deep_copy(original)
        self._before = _appearance(self.position)

    def was_changed(self) -> bool:
        """Whether the copy is no longer the position that it was. To fill a cache, or add a note, is no change."""
        try:
            now = _appearance(self.position)
        except Exception:
            return True
        return any(now.get(feature) != was for feature, was in self._before.items())


def _appearance(position: Any) -> dict[str, object]:
    """A position's mover, moves and text, and its attributes but for those that may be a cache."""
    features = {"player": position.player, "moves()": fingerprint(list(position.moves())), "str()": str(position)}
    for name, held in getattr(position, "__dict__", {}).items():
        if not name.startswith("_") and not isinstance(held, dict | None):
            features[name] = fingerprint(held)
    return features
