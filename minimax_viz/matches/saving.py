"""Writes a game that was played: as a list of moves, or as pictures."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from minimax_viz.api.drawable import StepChoice
from minimax_viz.errors import InputError
from minimax_viz.export.formats import PICTURES, Written, checked_path, format_for
from minimax_viz.files import replacing
from minimax_viz.games.board_game import BoardGame
from minimax_viz.games.position import Position
from minimax_viz.matches.referee import Ply
from minimax_viz.scenes.look import Look
from minimax_viz.words import one_line

SUFFIXES = (".txt", *PICTURES)


class PlayedGame(NamedTuple):
    """A game, with the words that its pictures need."""

    start: Position
    plies: Sequence[Ply]
    notes: Sequence[str] = ()
    """Who played."""
    ending: str = ""
    """A sentence on how it ended, if its last position does not show that."""

    def save(self, path: object, step: StepChoice, look: Mapping[str, Any]) -> Written:
        """Write a file, in the format that its suffix names."""
        from minimax_viz.matches.replay import ReplayPage

        checked = Look.of(look)
        target = checked_path(path, SUFFIXES)
        if target.suffix.lower() != ".txt":
            kind = format_for(target, checked)
            paced = checked.for_animation(step) if kind.is_animation else checked
            scene = ReplayPage(self.start, self.plies, self.notes, paced, self.ending).scene()
            return Written(target, kind.write(scene, target, step))
        if step is not None:
            raise InputError("A .txt file holds every move of the game. Leave step out, or save a picture.")
        header = self.start.header() if isinstance(self.start, BoardGame) else []
        lines = [*header, *(one_line(ply.move) for ply in self.plies)]
        with replacing(target) as file:
            file.write("".join(f"{line}\n" for line in lines).encode())
        return Written(target)
