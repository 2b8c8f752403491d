"""A game that was played, and the words for it."""

from collections.abc import Sequence
from typing import NamedTuple

from minimax_viz.games.game import Game
from minimax_viz.games.position import CHANCE, Move, Position, player_count
from minimax_viz.story.captions.minimax import EXTREME
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import LONGEST_NAME, called
from minimax_viz.story.notation.numerals import Numerals
from minimax_viz.trees.tree import Tree, has_payoffs
from minimax_viz.words import count, listing, one_line


class Ply(NamedTuple):
    """One move of a game."""

    before: Position
    move: Move
    after: Position
    narrator: Narrator | None = None
    """That of the search which chose it, if one did."""


def player_called(position: Position, player: int) -> str:
    """A player's name in a match."""
    if player == CHANCE:
        return "Chance"
    return (
        ("MAX", "MIN")[player] if isinstance(position, Tree) and not has_payoffs(position) else called(position, player)
    )


def played(plies: Sequence[Ply]) -> str:
    """A sentence for some plies by one player: "White plays i9 and l10"."""
    mover, moves = plies[0].before.player, listing(one_line(ply.move, LONGEST_NAME) for ply in plies)
    verb = "gives" if mover == CHANCE else "plays"
    return f"{player_called(plies[0].before, mover)} {'must pass' if moves == 'pass' else f'{verb} {moves}'}."


def grounds(narrator: Narrator) -> str:
    """What a search did to choose its move."""
    root, leaves = narrator.recording.root, narrator.recording.stats.leaves
    work = f"looked {count(root.height, 'ply', 'plies')} ahead, read {count(leaves, 'leaf', 'leaves')}"
    return f"{narrator.title} {work}, and valued the move at {narrator.worth(root)}."


def standing(position: Position) -> str:
    """The score, or whatever else the game has to say; or nothing."""
    return f"{words}." if isinstance(position, Game) and (words := position.standing()) else ""


def ending(position: Position) -> str:
    """How a finished game ended."""
    if isinstance(position, Game):
        return f"{position.outcome()}."
    scores = [position.score(player) for player in range(player_count(position))]
    write = Numerals(scores).write
    results = (f"{player_called(position, player)} scores {write(score)}" for player, score in enumerate(scores))
    return f"The game is over: {listing(results)}."


def candidates(narrator: Narrator) -> list[tuple[Move, str, bool]]:
    """Each move that a search had at its root: what it was worth, or its bound, and whether it was chosen."""
    root, worths = narrator.recording.root, []
    for child in root.children:
        own = narrator.write(child.value[root.player]) if isinstance(child.value, tuple) else None
        worths.append(
            (child.move, "skipped" if child.visit is None else own or narrator.arriving(child), child == root.best)
        )
    return worths


def candidates_key(narrator: Narrator) -> str:
    """How to read those values."""
    root = narrator.recording.root
    bounds = any(child.bound in ("upper", "lower") for child in root.children)
    key = f"{player_called(root.position, root.player)} takes the {EXTREME[root.goal]} value."
    key += " A move with ≤ or ≥ was searched only until it was known to be no better." * bounds
    return key + " Only the most promising moves were searched." * narrator.recording.moves_left_out
