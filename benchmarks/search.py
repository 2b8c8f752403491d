"""What recording a search costs, beside searches that record nothing."""

from importlib import import_module
from pathlib import Path
from typing import Any

import minimax_viz as mv
from benchmarks.measure import Work, load_drawing, measure, report


def plain() -> Work:
    """The search as a student would write it."""

    def value(position: mv.TicTacToe) -> int:
        moves = position.moves()
        if not moves:
            return position.score(0)
        values = [value(position.play(move)) for move in moves]
        return max(values) if position.player == 0 else min(values)

    return lambda folder: value(mv.TicTacToe())


def recorded() -> Work:
    """The same search with every step on record, and its best line read back."""
    import_module("tqdm")
    return lambda folder: mv.minimax(mv.TicTacToe()).principal_variation


def drawn() -> Work:
    """The player of that search."""
    load_drawing()
    search = mv.minimax(mv.TicTacToe())

    def work(folder: Path) -> None:
        search.save(folder / "a.html")

    return work


def connect6() -> Work:
    """A Connect6 turn, looking two turns ahead."""
    position = mv.Connect6.from_moves("j10 i9l10 k11i11 l12h8 j11h11 l11g11")
    return lambda folder: mv.alphabeta(position, depth=4, order="estimate", max_moves=6)


def pruned() -> Work:
    """Recorded alpha-beta on all of tic-tac-toe."""
    import_module("tqdm")
    return lambda folder: mv.alphabeta(mv.TicTacToe()).stats.nodes


def easyai(game: Any = None) -> Work:
    """easyAI's `Negamax`, which records nothing, on its own tic-tac-toe."""
    from easyAI import Negamax
    from easyAI.games import TicTacToe

    return lambda folder: Negamax(9)(game or TicTacToe([None, None]))


def easyai_nodes() -> int:
    """How many positions it visits. They are counted in a run of their own, which is not timed."""
    from easyAI.games import TicTacToe

    moves = []

    class Counted(TicTacToe):
        def make_move(self, move: int) -> None:
            moves.append(move)
            super().make_move(move)

    easyai(Counted([None, None]))(Path())
    return 1 + len(moves)


def uniform(branching: int) -> Work:
    """Search a tree of five levels, and make its player."""
    load_drawing()
    tree = mv.Tree.random(4, branching, seed=1)
    return lambda folder: mv.minimax(tree).save(folder / "a.html")


def main() -> None:
    """Print the figures."""
    print("Minimax on all 549,946 nodes of tic-tac-toe")
    baseline = measure(plain)
    report("plain recursion (baseline)", baseline)
    for name, work in (("recorded", recorded), ("making its player", drawn), ("a Connect6 turn, for scale", connect6)):
        cost = measure(work)
        report(name, cost, f"{cost.seconds / baseline.seconds:.2f} times the time")

    print("Alpha-beta on tic-tac-toe")
    theirs, ours = measure(easyai, runs=5), measure(pruned, runs=5)
    their_rate, our_rate = easyai_nodes() / theirs.seconds, mv.alphabeta(mv.TicTacToe()).stats.nodes / ours.seconds
    report("easyAI's Negamax (baseline)", theirs, f"{their_rate:,.0f} nodes a second")
    report("recorded", ours, f"{our_rate:,.0f} nodes a second: {our_rate / their_rate:.1f} times as many")

    print("Ten times the nodes: minimax and its player")
    small, large = measure(uniform, 12), measure(uniform, 22)
    report("22,621 nodes (baseline)", small)
    report("245,411 nodes", large, f"{large.seconds / small.seconds:.1f} times the time")
