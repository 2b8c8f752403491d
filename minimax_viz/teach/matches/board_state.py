"""All that the board in a notebook shows of a referee, as plain data. `match.js` describes each field."""

from typing import Any

from minimax_viz.canvas.boards.crop import all_of, around
from minimax_viz.canvas.boards.grid import COORDINATES, with_coordinates
from minimax_viz.canvas.boards.text import own_text
from minimax_viz.canvas.page import Page
from minimax_viz.games.game import Game, board_of
from minimax_viz.games.nim import Nim
from minimax_viz.games.position import Move, Position
from minimax_viz.render.vector import inline_svg
from minimax_viz.story.captions.match import Ply, candidates, candidates_key, grounds, player_called, with_reply
from minimax_viz.teach.matches.referee import Referee
from minimax_viz.teach.matches.words import headline, news
from minimax_viz.words import one_line

State = dict[str, Any]

SIDE = 456
"""The most room for the cells, in CSS pixels."""
LARGEST_CELL, BORDER = 96, 8
MOST_MARKED = 60
"""Where more cells than this are legal moves, dots on them would hide the game."""


def choices(position: Position) -> list[Move]:
    """The moves to click. A click sends an index into this list."""
    return list((position.targets() if isinstance(position, Game) else ()) or position.moves())


def playing(referee: Referee) -> State:
    """The position now, with your moves."""
    position, plies = referee.position, referee.latest_plies
    moves = [] if referee.is_thinking else choices(position)
    items = [{"index": index, "label": one_line(move)} for index, move in enumerate(moves)]
    state = _picture(position, plies[0].before if plies else None, moves, items, crop=False)
    takes = isinstance(position, Nim) and bool(position.targets())
    hint = "Click a counter to take it and all to its right" if takes else "Click a move"
    state |= {"hint": f"{hint}, or use the arrow keys and Enter.", "marked": len(moves) <= MOST_MARKED and not takes}
    return state | {"headline": headline(referee), "news": news(referee)}


def explaining(ply: Ply) -> State:
    """The position before a reply, with what each move there was worth, and why."""
    assert ply.narrator
    found = candidates(ply.narrator)
    items = [
        {"label": one_line(each.move), "worth": each.worth, "chosen": each.is_chosen, "reply": with_reply(each)}
        for each in found
    ]
    state = _picture(ply.before, None, [each.move for each in found], items, crop=True)
    question = f"Why did {player_called(ply.before, ply.before.player)} play {one_line(ply.move, 40)}?"
    return state | {"headline": question, "news": f"{grounds(ply.narrator)} {candidates_key(ply.narrator)}"}


def _picture(position: Position, before: Position | None, moves: list[Move], items: list[State], crop: bool) -> State:
    """The board or its text. The item of each move that has a cell gets that cell's box, in percent."""
    if not isinstance(position, Game) or (board := position.board()) is None:
        return {"text": "\n".join(own_text(position)), "items": items}
    targets = position.targets()
    shown = around([targets[move] for move in moves if move in targets], board, margin=1) if crop else all_of(board)
    across, down = map(len, shown)
    cell = min(LARGEST_CELL, SIDE // max(across, down) // 2 * 2)
    page = Page((across * cell + COORDINATES + BORDER, down * cell + COORDINATES + BORDER), scale=1)
    for move, item in zip(moves, items, strict=True):
        if targets and move in targets:
            column, row = targets[move]
            column, row = column - shown.columns.start, row - shown.rows.start
            shares = {
                "left": (COORDINATES + column * cell) / page.width,
                "top": (COORDINATES + row * cell) / page.height,
                "width": cell / page.width,
                "height": cell / page.height,
            }
            item["box"] = {side: round(100 * share, 2) for side, share in shares.items()}
            item["above"] = 0 if any(board.rows) else row  # Where rows have no names, the whole column is the move.
    marks = with_coordinates(board, board_of(before), shown, cell)
    return {"svg": inline_svg(page, marks), "width": page.width, "items": items}
