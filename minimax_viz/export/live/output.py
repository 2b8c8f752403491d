"""How something that changes shows itself in a notebook: as a widget, and as a picture that outlives the kernel."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

from minimax_viz.export.notebook import TRUST

if TYPE_CHECKING:
    from minimax_viz.export.live.widget import Widget

ADVICE = (
    f"This is a still picture. To go on from here, {TRUST}. If the kernel has been restarted or shut down, you can "
    "only start afresh: choose Run, Run All Cells."
)
INSTALL = "This is a still picture. To work it by clicking, install anywidget and restart Jupyter."


class StillOutput(NamedTuple):
    """How things stand, in the forms that need no script."""

    html: str
    text: str
    png: str | None
    """In base64."""

    def bundle(self, advice: str = "", css_class: str = "minimax-viz-still") -> dict[str, str]:
        """These forms as a notebook's output."""
        html = f'<div class="{css_class}">{self.html}<p><em>{advice}</em></p></div>'
        return {"text/plain": self.text, "text/html": html} | ({"image/png": self.png} if self.png else {})


class Live(ABC):
    """An output that follows each change."""

    @abstractmethod
    def _widget(self) -> "Widget":
        """A new widget. It is asked for only if anywidget is installed."""

    @abstractmethod
    def _still(self) -> StillOutput: ...

    @abstractmethod
    def _watch(self, watcher: Callable[[], None]) -> None:
        """Have a function called whenever there is a new still."""

    def _ipython_display_(self) -> None:
        """Jupyter gets two outputs. The widget is blank without its kernel, and while it lives it hides the still."""
        from IPython.display import display

        widget = self._widget() if find_spec("anywidget") else None
        if widget:
            display(widget)

        def bundle() -> dict[str, str]:
            return self._still().bundle(ADVICE, widget.still_class) if widget else self._still().bundle(INSTALL)

        def update() -> None:
            still = bundle()
            handle.update(still, raw=True)
            if widget:
                widget.still = still

        if handle := display(bundle(), raw=True, display_id=True):
            self._watch(update)

    def _display_(self) -> object:
        """What marimo shows. It has one output to a cell, and always a kernel."""
        if find_spec("anywidget"):
            return self._widget()
        from marimo import Html

        return Html(self._still().bundle(INSTALL)["text/html"])

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        """What a place without widgets shows."""
        return self._still().bundle()
