"""What tracing a student's function costs, beside the same run untraced."""

from importlib import import_module

import minimax_viz as mv
from benchmarks.measure import Work, measure_by_turns, report

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winner(board: list[str]) -> str | None:
    """The player who has three in a line, if any."""
    for first, second, third in LINES:
        if board[first] == board[second] == board[third] != ".":
            return board[first]
    return None


def minimax(board: list[str], player: str) -> int:
    """Tic-tac-toe as a student would write it, on one board that is changed and restored."""
    if won := winner(board):
        return 1 if won == "X" else -1
    if "." not in board:
        return 0
    values = []
    for cell in range(9):
        if board[cell] == ".":
            board[cell] = player
            values.append(minimax(board, "O" if player == "X" else "X"))
            board[cell] = "."
    return max(values) if player == "X" else min(values)


def whole_game() -> int:
    """The call that is measured."""
    return minimax(["."] * 9, "X")


def untraced() -> Work:
    """The function alone."""
    return lambda folder: whole_game()


def traced() -> Work:
    """The function under `trace`, up to the finished `Search`."""
    import_module("tqdm")
    return lambda folder: mv.trace(whole_game)


def main() -> None:
    """Print the figures."""
    print("A student's minimax on all 549,946 calls of tic-tac-toe")
    baseline, cost = measure_by_turns([(untraced,), (traced,)], runs=3)
    report("untraced (baseline)", baseline)
    report("traced", cost, f"{cost.seconds / baseline.seconds:.0f} times the time")
