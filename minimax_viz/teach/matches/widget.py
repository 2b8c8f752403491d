"""The board to click. It is a widget, because only Python can reply."""

import sys
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

import anywidget
import traitlets

from minimax_viz.algorithms.budget import Stopped, stop_button
from minimax_viz.api.search import Search
from minimax_viz.canvas.theme import web_palettes
from minimax_viz.errors import MinimaxVizError, whole_number
from minimax_viz.export.player.player import asset
from minimax_viz.teach.matches.board_state import choices, explaining, playing
from minimax_viz.teach.matches.referee import Referee

DEPTHS = 8
"""The deepest search that the menu offers."""
HERE = "minimax_viz.teach.matches"
STOPPED = "The search was stopped, and the game is as it was before. A smaller depth is quicker."


class MatchWidget(anywidget.AnyWidget):  # type: ignore[misc,unused-ignore]
    """Python sends the whole `state` after every change, and the page sends back what was clicked."""

    _esm = asset("page.js") + "".join(asset(name, HERE) for name in ("kernel.js", "board.js", "match.js"))
    state = traitlets.Dict().tag(sync=True)
    player = traitlets.Unicode().tag(sync=True)
    still = traitlets.Dict().tag(sync=True)
    """The output that outlives the kernel. Once the page has been reloaded, only the page can update it."""
    fixed = traitlets.Dict().tag(sync=True)

    def __init__(self, referee: Referee, still_class: str) -> None:
        css, html = asset("controls.css") + asset("match.css", HERE), asset("match.html", HERE)
        super().__init__(fixed={"css": css, "html": html, "themes": web_palettes(), "stillClass": still_class})
        self._referee, self._version = referee, 0
        self._stop_button = Event()
        self.worker: Thread | None = None
        """The thread of the latest search. A search in the kernel's own thread would keep it from hearing Stop."""
        self.refresh()
        self.on_msg(lambda _, message, buffers: self.receive(message))
        referee.watchers.append(self.refresh)

    def refresh(self, why: int | None = None, error: str = "") -> None:
        """Show the match as it stands, or the reasons for the ply with the index `why`."""
        referee, plies = self._referee, self._referee.plies
        narrator = None if why is None else plies[why].narrator
        depths = sorted({*range(1, DEPTHS + 1), referee.opponent.depth or 1})
        self._version += 1
        self.player = ""
        self.state = (playing(referee) if why is None else explaining(plies[why])) | {
            "version": self._version,
            "played": len(plies),
            "thinking": referee.is_thinking,
            "why": why,
            "replies": [
                {"value": index, "label": f"{index + 1}. {ply.move}"} for index, ply in enumerate(plies) if ply.narrator
            ],
            "undo": referee.last_own_turn is not None or referee.can_resume,
            "resumes": referee.can_resume,
            "depth": referee.opponent.depth,
            "depths": [{"value": depth, "label": str(depth)} for depth in depths],
            "error": error,
        }
        if narrator:
            self.player = Search(narrator)._repr_mimebundle_()["text/html"]

    def receive(self, message: dict[str, Any]) -> None:
        """Answer, so that the page knows that the kernel lives. Then act on a click, unless the board has changed."""
        self.send({"heard": True})
        action, value = message["action"], message.get("value")
        if action == "stop":
            self._stop_button.set()
        elif message.get("version") == self._version and not self._referee.is_thinking:
            self._showing_errors(lambda: self._act(action, value))

    def _act(self, action: str, value: Any) -> None:
        match action:
            case "move":
                move = choices(self._referee.position)[value]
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
        if sys.platform == "emscripten":  # A Python that runs in the browser has no threads.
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
            words = str(error) if isinstance(error, MinimaxVizError) else repr(error)
            self.refresh(error=" ".join([words, *getattr(error, "__notes__", ())]))
