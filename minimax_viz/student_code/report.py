"""`Report`: what `check` found, in words and in a notebook."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from minimax_viz.api.drawable import Drawable
from minimax_viz.console import fit_for_console
from minimax_viz.export.notebook import Interactive
from minimax_viz.games.position_text import INDENT
from minimax_viz.scenes.look import Look
from minimax_viz.story.folding import UP_TO


@dataclass(frozen=True, repr=False)
class Report(Interactive):
    """What `check` found. It is true if the function passed. In a notebook it also shows the failing run."""

    passed: bool
    message: str
    """What went wrong, and perhaps a guess at the cause."""
    counterexample: Any = None
    """The smallest tree that the function was found to fail on, as nested lists; or in a game, such a position."""
    _picture: Drawable | None = field(default=None, compare=False)
    _looks: Sequence[dict[str, Any]] = field(default=({},), compare=False)
    """The looks to try. The picture gets the first of those that show the most nodes."""

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return fit_for_console(self.message)

    def __repr__(self) -> str:
        return f"<Report: {self}>"

    def _look(self) -> dict[str, Any]:
        def nodes_shown(look: dict[str, Any]) -> int:
            marks = self._picture._scene(Look.of(look)).frame(-1).placements if self._picture else ()
            return len({mark.node for mark in marks if mark.node and UP_TO not in mark.node})

        return max(self._looks, key=nodes_shown) if len(self._looks) > 1 else self._looks[0]

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        from minimax_viz.scenes.single_position import position_html

        headline, *rest = (escape(line) for line in self.message.splitlines() if not line.startswith(INDENT))
        board = "" if isinstance(self.counterexample, list | None) else position_html(self.counterexample)
        html = f"<p><strong>{headline}</strong></p>{board}" + "".join(f"<p>{line}</p>" for line in rest)
        # Without these classes, a notebook would set the text between two dollar signs as mathematics.
        html = f'<div class="tex2jax_ignore mathjax_ignore">{html}</div>'
        picture = self._picture.show(step=-1, **self._look())._repr_mimebundle_() if self._picture else {}
        return {**picture, "text/plain": self.message, "text/html": html + picture.get("text/html", "")}
