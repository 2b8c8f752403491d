"""The board to click in a notebook. It is a widget, because the search that replies runs in Python."""

import sys
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

import traitlets

from minimax_viz.algorithms.budget import Stopped, stop_button
from minimax_viz.draw.boards import COORDINATES, all_of, around, board_of, with_coordinates
from minimax_viz.draw.large_board import SIGNS
from minimax_viz.draw.page import Page
from minimax_viz.draw.svg import inline_svg
from minimax_viz.draw.theme import web_palettes
from minimax_viz.errors import whole_number
from minimax_viz.export.live.widget import SHARED_SCRIPTS, Widget, error_text
from minimax_viz.export.player.player import asset
from minimax_viz.games.game import Game
from minimax_viz.games.nim import Nim
from minimax_viz.games.position import Move, Position
from minimax_viz.games.position_text import own_text
from minimax_viz.matches.captions import candidates, candidates_key, effort, headline, news, player_called, with_reply
from minimax_viz.matches.referee import Ply, Referee
from minimax_viz.words import one_line

DEPTHS = 8
"""The deepest search that the menu offers."""
HERE = "minimax_viz.matches"
STOPPED = "The search was stopped, and the game is as it was before. A smaller depth is quicker."


class MatchWidget(Widget):
    """`board.js` describes each field of its state."""

    _esm = asset("page.js") + SHARED_SCRIPTS + asset("board.js", HERE) + asset("match.js", HERE)
    player = traitlets.Unicode().tag(sync=True)

    def __init__(self, referee: Referee) -> None:
        css, html = asset("controls.css") + asset("match.css", HERE), asset("match.html", HERE)
        super().__init__({"css": css, "html": html, "themes": web_palettes()})
        self._referee = referee
        self._version = 0
        self._stop_button = Event()
        self.worker: Thread | None = None
        """The thread of the latest search. A search in the kernel's own thread would keep it from hearing Stop."""
        self.refresh()
        referee.watchers.append(self.refresh)

    def refresh(self, why: int | None = None, error: str = "") -> None:
        """Show the match as it stands, or the reasons for the ply with the index `why`."""
        referee, plies = self._referee, self._referee.plies
        search = None if why is None else plies[why].search
        depths = sorted({*range(1, DEPTHS + 1), referee.opponent.depth or 1}) if referee.opponent.has_depth else []
        self._version += 1
        self.player = ""
        board = _playing(referee) if why is None else _explaining(plies[why])
        self.state = board | {
            "version": self._version,
            "played": len(plies),
            "thinking": referee.is_thinking,
            "stoppable": _can_use_threads(),
            "why": why,
            "replies": [
                {"value": index, "label": f"{index + 1}. {ply.move}"} for index, ply in enumerate(plies) if ply.search
            ],
            "undo": referee.last_own_turn is not None or referee.can_resume,
            "resumes": referee.can_resume,
            "depth": referee.opponent.depth,
            "depths": [{"value": depth, "label": str(depth)} for depth in depths],
            "error": error,
        }
        if search:
            self.player = search._repr_mimebundle_()["text/html"]

    def _answer(self, message: dict[str, Any]) -> None:
        """Act on a click, unless the board has changed since."""
        action, value = message["action"], message.get("value")
        if action == "stop":
            self._stop_button.set()
        elif message.get("version") == self._version and not self._referee.is_thinking:
            self._showing_errors(lambda: self._act(action, value))

    def _act(self, action: str, value: Any) -> None:
        match action:
            case "move":
                move = _choices(self._referee.position)[value]
                self._in_background(lambda: self._referee.move(move))
            case "new":
                self._in_background(self._referee.restart)
            case "undo":
                self._referee.undo()
            case "depth":
                self._referee.opponent.depth = whole_number("depth", value, 1) if value else None
                self.refresh()
            case "why":
                self.refresh(why=value)

    def _in_background(self, job: Callable[[], None]) -> None:
        if not _can_use_threads():
            job()
            return
        self._version += 1  # No further click on the same board counts.
        self._stop_button = button = Event()

        def work() -> None:
            stop_button.set(button)
            self._showing_errors(job)

        self.worker = Thread(target=work, daemon=True)
        self.worker.start()

    def _showing_errors(self, job: Callable[[], None]) -> None:
        """Do a job, and put any error on the board, since nobody would see it otherwise."""
        try:
            job()
        except (Stopped, KeyboardInterrupt):
            self.refresh(error=STOPPED)
        except Exception as error:
            self.refresh(error=error_text(error))


def _can_use_threads() -> bool:
    """A Python that runs in the browser has no threads, and Colab is reported to drop what one sends to a widget.

    The report is https://github.com/googlecolab/colabtools/issues/3373.
    """
    return sys.platform != "emscripten" and "google.colab" not in sys.modules


# The state that the page draws, as plain data


State = dict[str, Any]

SIDE = 456
"""The most room for the cells, in CSS pixels."""
LARGEST_CELL, BORDER = 96, 8
MOST_MARKED = 60
"""Where more cells than this are legal moves, dots on them would hide the game."""


def _choices(position: Position) -> list[Move]:
    """The moves to click. A click sends an index into this list."""
    if isinstance(position, Game) and position.targets():
        return list(position.targets())
    return list(position.moves())


def _playing(referee: Referee) -> State:
    """The position now, with your moves."""
    position, plies = referee.position, referee.latest_plies
    moves = [] if referee.is_thinking else _choices(position)
    items = [{"index": index, "label": one_line(move)} for index, move in enumerate(moves)]
    state = _picture(position, plies[0].before if plies else None, moves, items, crop=False)
    has_counters = isinstance(position, Nim) and bool(position.targets())
    hint = "Click a counter to take it and all to its right" if has_counters else "Click a move"
    state |= {
        "hint": f"{hint}, or use the arrow keys and Enter." if moves else "",
        "marked": len(moves) <= MOST_MARKED and not has_counters,
    }
    return state | {"headline": headline(referee), "news": news(referee)}


def _explaining(ply: Ply) -> State:
    """The position before a reply, with what each move there was worth, and why."""
    assert ply.search
    found = candidates(ply.search)
    items = [
        {"label": one_line(each.move), "worth": each.worth, "chosen": each.is_chosen, "reply": with_reply(each)}
        for each in found
    ]
    state = _picture(ply.before, None, [each.move for each in found], items, crop=True)
    question = f"Why did {player_called(ply.before, ply.before.player)} play {one_line(ply.move, 40)}?"
    return state | {"headline": question, "news": f"{effort(ply.search)} {candidates_key(ply.search)}"}


def _picture(position: Position, before: Position | None, moves: list[Move], items: list[State], crop: bool) -> State:
    """The board or its text. The item of each move that has a cell gets that cell's box, in percent."""
    if (board := board_of(position)) is None:
        return {"text": "\n".join(own_text(position)), "items": items}
    targets = position.targets() if isinstance(position, Game) and not board.is_tiled else {}
    shown = around([targets[move] for move in moves if move in targets], board, margin=1) if crop else all_of(board)
    across, down = len(shown.columns), len(shown.rows)
    cell = min(LARGEST_CELL, max(2, SIDE // max(across, down) // 2 * 2))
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
            if item.get("worth") in SIGNS:
                item["sign"] = SIGNS[item["worth"]]
            item["above"] = 0 if any(board.rows) else row  # Where rows have no names, the whole column is the move.
    marks = with_coordinates(board, board_of(before), shown, cell)
    return {"svg": inline_svg(page, marks), "width": page.width, "items": items}
