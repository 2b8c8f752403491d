"""Each default opponent against random play and one-ply greedy play, and its time for a move."""

from functools import partial
from random import Random
from typing import Any

import minimax_viz as mv
from minimax_viz.matches.opponent import Opponent

GAMES = {
    "tic-tac-toe": mv.TicTacToe(),
    "Nim 3 4 5": mv.Nim(3, 4, 5),
    "Connect Four": mv.ConnectFour(),
    "Othello": mv.Othello(),
    "Connect6": mv.Connect6(),
}


def greedy(rng: Random, position: Any) -> Any:
    """The move with the best score at once; any of them, if several tie."""
    return max(position.moves(), key=lambda move: (position.play(move).score(position.player), rng.random()))


def main() -> None:
    """Print the figures."""
    for name, start in GAMES.items():
        default = Opponent("alphabeta", None, {}).reply
        agents = {"default": default, "random": "random", "greedy": partial(greedy, Random(0))}
        print(f"{name}\n{mv.tournament(start, agents, games=6, opening=0)}\n", flush=True)
