"""Moves that no search chose: those that a person or a function gives, and random ones."""

import re
from collections.abc import Callable
from itertools import accumulate

from minimax_viz.errors import InputError
from minimax_viz.games.adapters.adapted import fingerprint
from minimax_viz.games.game import LISTED_MOVES, Game
from minimax_viz.games.position import CHANCE, Move, Position, probabilities
from minimax_viz.words import listing, one_line, quote


def legal_moves(position: Position) -> str:
    """The legal moves, as part of a sentence: "a1, a2 or b3"."""
    return listing((one_line(move, 40) for move in position.moves()), "or", LISTED_MOVES)


def read_move(position: Position, given: object) -> Move:
    """The legal move that is meant: the move itself, a copy, or its text, in any letter case and with any brackets."""
    moves = list(position.moves())
    for form in (lambda move: move, fingerprint, str, _words):  # From the strictest comparison to the loosest.
        wanted = form(given)
        found = [move for move in moves if _equal(form(move), wanted)]
        if len(found) == 1 or (found and form not in (str, _words)):  # A game may list one move twice.
            return found[0]
    if isinstance(position, Game):  # A built-in game knows other spellings, and has its own way to refuse.
        after = position.play(given)
        return next(move for move in (*position.targets(), *moves) if position.play(move) == after)
    if not moves:
        raise InputError(f"{quote(given)} comes after the end of the game.")
    raise InputError(f"{quote(given)} is not a legal move. You can play {legal_moves(position)}.")


def _words(move: object) -> list[str]:
    return re.findall(r"[^\s,()\[\]'\"]+", str(move).casefold())


def _equal(one: object, other: object) -> bool:
    """Equality that is not confused by arrays, nor takes True for 1."""
    return one is other or (isinstance(one, bool) == isinstance(other, bool) and (one == other) is True)


def random_move(position: Position, draw: Callable[[], float]) -> Move:
    """A move by chance's odds; or of a player's, any. `draw` gives a number from 0 to 1."""
    moves, drawn = list(position.moves()), draw()
    totals = accumulate(probabilities(position, moves))
    return next((move for move, total in zip(moves, totals, strict=True) if drawn < total), moves[-1])


def random_move_that_goes_on(position: Position, draw: Callable[[], float]) -> Move:
    """A random move; but if a player's would end the game, then one that does not, if there is any."""
    move = random_move(position, draw)
    if position.player == CHANCE or tuple(position.play(move).moves()):
        return move
    others = [other for other in position.moves() if tuple(position.play(other).moves())]
    return others[int(draw() * len(others))] if others else move
