"""Shows a match in a notebook: the widget, and a plain picture that outlives the kernel."""

from base64 import b64encode
from html import escape
from secrets import token_hex
from typing import TYPE_CHECKING

from minimax_viz.games.position_text import own_text
from minimax_viz.matches.captions import headline, news
from minimax_viz.matches.referee import Referee
from minimax_viz.scenes.single_position import position_html, position_png

if TYPE_CHECKING:
    from minimax_viz.matches.widget import MatchWidget

INSTALL = "To play by clicking, install anywidget and restart Jupyter. Until then, call match.move()."


def display_match(referee: Referee) -> None:
    """Show a match in Jupyter, as two outputs: the widget, and a picture that follows every move.

    A widget is blank without its kernel, and then the picture shows. A live widget hides it.
    """
    from IPython.display import display

    still_class = f"minimax-viz-still-{token_hex(6)}"
    if widget := _widget(referee, still_class):
        display(widget)
    advice = "Run the cell again to play." if widget else INSTALL
    handle = display(still_bundle(referee, still_class, advice), raw=True, display_id=True)

    def update() -> None:
        if handle and not referee.is_thinking:
            still = still_bundle(referee, still_class, advice)
            handle.update(still, raw=True)
            if widget:
                widget.still = still

    referee.watchers.append(update)


def marimo_output(referee: Referee) -> object:
    """What marimo shows: the widget, or else the picture. It has one output to a cell, and always a kernel."""
    if widget := _widget(referee, "minimax-viz-still"):
        return widget
    from marimo import Html

    return Html(still_bundle(referee, "", INSTALL)["text/html"])


def still_bundle(referee: Referee, css_class: str, advice: str) -> dict[str, str]:
    """The position now, as HTML, as text and perhaps as a picture."""
    position = referee.position
    plies = referee.latest_plies
    before = plies[0].before if plies else None
    words = f"{news(referee)} {headline(referee)}".strip()
    text = "\n".join(own_text(position))
    png = position_png(position, before)
    bundle = {"text/plain": f"{text}\n{words}"}
    if png:
        bundle["image/png"] = b64encode(png).decode()
    html = f'<div class="{css_class}">{position_html(position, png)}<p>{escape(words)} {advice}</p></div>'
    return bundle | {"text/html": html}


def _widget(referee: Referee, still_class: str) -> "MatchWidget | None":
    """A board to click that follows the referee, if anywidget is installed."""
    try:
        from minimax_viz.matches.widget import MatchWidget
    except ImportError:
        return None
    return MatchWidget(referee, still_class)
