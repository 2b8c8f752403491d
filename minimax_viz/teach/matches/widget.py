"""The board to click. It is a widget, because only Python can reply."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from minimax_viz.api.search import Search
from minimax_viz.canvas.theme import page_themes
from minimax_viz.errors import MinimaxVizError, whole_number
from minimax_viz.export.player import asset
from minimax_viz.teach.matches.state import choices, explaining, playing

if TYPE_CHECKING:
    from minimax_viz.teach.matches.match import Match

DEPTHS = 8


class MatchWidget(anywidget.AnyWidget):  # type: ignore[misc,unused-ignore]
    """Python sends the whole `state` after every change, and the page sends back what was clicked."""

    _esm = asset("page.js") + asset("match.js")
    state = traitlets.Dict().tag(sync=True)
    player = traitlets.Unicode().tag(sync=True)
    fixed = traitlets.Dict().tag(sync=True)

    def __init__(self, match: Match, still_class: str) -> None:
        css = asset("controls.css") + asset("match.css")
        super().__init__(fixed={"css": css, "html": asset("match.html"), "themes": page_themes(), "still": still_class})
        self._match, self._version = match, 0
        self.refresh()
        self.on_msg(lambda _, message, buffers: self.receive(message))

    def refresh(self, why: int | None = None, error: str = "") -> None:
        """Show the match as it stands, or the reasons for the ply with the index `why`."""
        match, plies = self._match, self._match._plies
        narrator = None if why is None else plies[why].narrator
        self._version += 1
        with self.hold_sync():
            self.player = Search(narrator)._repr_mimebundle_()["text/html"] if narrator else ""
            self.state = (playing(match) if why is None else explaining(plies[why])) | {
                "version": self._version,
                "thinking": match._is_thinking(),
                "why": why,
                "replies": [[index, f"{index + 1}. {ply.move}"] for index, ply in enumerate(plies) if ply.narrator],
                "undo": match._last_own_move() is not None,
                "depth": match._opponent.depth,
                "depths": sorted({*range(1, DEPTHS + 1), match._opponent.depth or 1}),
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
                self._match.move(choices(self._match.position)[value])
            case "undo":
                self._match.undo()
            case "new":
                self._match._restart()
            case "depth":
                self._match._opponent.depth = whole_number("depth", value, 1) if value else None
                self.refresh()
            case "why":
                self.refresh(why=value)
