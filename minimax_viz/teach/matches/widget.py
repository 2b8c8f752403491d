"""The board to click. It is a widget, because only Python can reply."""

from typing import Any

import anywidget
import traitlets

from minimax_viz.api.search import Search
from minimax_viz.canvas.theme import web_palettes
from minimax_viz.errors import MinimaxVizError, whole_number
from minimax_viz.export.player.player import asset
from minimax_viz.teach.matches.board_state import choices, explaining, playing
from minimax_viz.teach.matches.referee import Referee

DEPTHS = 8
"""The deepest search that the menu offers."""
HERE = "minimax_viz.teach.matches"


class MatchWidget(anywidget.AnyWidget):  # type: ignore[misc,unused-ignore]
    """Python sends the whole `state` after every change, and the page sends back what was clicked."""

    _esm = asset("page.js") + asset("match.js", HERE)
    state = traitlets.Dict().tag(sync=True)
    player = traitlets.Unicode().tag(sync=True)
    fixed = traitlets.Dict().tag(sync=True)

    def __init__(self, referee: Referee, still_class: str) -> None:
        css, html = asset("controls.css") + asset("match.css", HERE), asset("match.html", HERE)
        super().__init__(fixed={"css": css, "html": html, "themes": web_palettes(), "still": still_class})
        self._referee, self._version = referee, 0
        self.refresh()
        self.on_msg(lambda _, message, buffers: self.receive(message))

    def refresh(self, why: int | None = None, error: str = "") -> None:
        """Show the match as it stands, or the reasons for the ply with the index `why`."""
        referee, plies = self._referee, self._referee.plies
        narrator = None if why is None else plies[why].narrator
        depths = sorted({*range(1, DEPTHS + 1), referee.opponent.depth or 1})
        self._version += 1
        with self.hold_sync():
            self.player = Search(narrator)._repr_mimebundle_()["text/html"] if narrator else ""
            self.state = (playing(referee) if why is None else explaining(plies[why])) | {
                "version": self._version,
                "thinking": referee.is_thinking,
                "why": why,
                "replies": [
                    {"value": index, "label": f"{index + 1}. {ply.move}"}
                    for index, ply in enumerate(plies)
                    if ply.narrator
                ],
                "undo": referee.last_own_ply is not None,
                "depth": referee.opponent.depth,
                "depths": [{"value": depth, "label": str(depth)} for depth in depths],
                "error": error,
            }

    def receive(self, message: dict[str, Any]) -> None:
        """Act on a click, unless it was made on a board that has changed since."""
        if message["version"] != self._version:
            return
        try:
            self._act(message["action"], message.get("value"))
        except (Exception, KeyboardInterrupt) as error:  # Nobody would see it otherwise.
            words = str(error) if isinstance(error, MinimaxVizError) else repr(error)
            self.refresh(error=" ".join([words, *getattr(error, "__notes__", ())]))

    def _act(self, action: str, value: Any) -> None:
        match action:
            case "move":
                self._referee.move(choices(self._referee.position)[value])
            case "undo":
                self._referee.undo()
            case "new":
                self._referee.restart()
            case "depth":
                self._referee.opponent.depth = whole_number("depth", value, 1) if value else None
                self.refresh()
            case "why":
                self.refresh(why=value)
