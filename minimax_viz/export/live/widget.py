"""What our widgets have in common. `kernel.js` is the page's side of it."""

from secrets import token_hex
from typing import Any

import anywidget
import traitlets

from minimax_viz.errors import MinimaxVizError
from minimax_viz.export.player.player import asset

SHARED_SCRIPTS = asset("kernel.js", "minimax_viz.export.live") + asset("arrows.js", "minimax_viz.export.live")


class Widget(anywidget.AnyWidget):  # type: ignore[misc,unused-ignore]
    """Python sends the whole `state` after every change, and the page sends back what the user did."""

    state = traitlets.Dict().tag(sync=True)
    fixed = traitlets.Dict().tag(sync=True)
    """What the page needs that never changes."""
    still = traitlets.Dict().tag(sync=True)
    """The output that outlives the kernel. Once the page has been reloaded, only the page can update it."""

    def __init__(self, fixed: dict[str, Any]) -> None:
        self.still_class = f"minimax-viz-still-{token_hex(6)}"
        super().__init__(fixed=fixed | {"stillClass": self.still_class})
        self.on_msg(lambda _, message, buffers: self.receive(message))

    def receive(self, message: dict[str, Any]) -> None:
        """Answer at once, so that the page knows that the kernel lives. Then act on the message."""
        self.send({"heard": True})
        if message["action"] != "ping":
            self._answer(message)

    def _answer(self, message: dict[str, Any]) -> None:
        """Do what the user asked for."""
        raise NotImplementedError

    def __repr__(self) -> str:
        """Nothing. An untrusted notebook shows this in place of the widget, and the still below says all there is."""
        return ""


def error_text(error: Exception) -> str:
    """An error in words. Jupyter shows none that a widget's handler raises, so the widget must."""
    words = str(error) if isinstance(error, MinimaxVizError) else repr(error)
    return " ".join([words, *getattr(error, "__notes__", ())])
