"""`plot`, `show` and `save`, for anything that has a scene.

Drawing is imported inside the methods, so that a search which draws nothing never loads matplotlib.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minimax_viz.errors import InputError
from minimax_viz.export.formats import FORMATS, Written, checked_path, format_for
from minimax_viz.export.notebook import Interactive
from minimax_viz.garbage import garbage_collector_slowed
from minimax_viz.record.graph import without_unread_scores
from minimax_viz.scenes.look import Look
from minimax_viz.words import quote

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from networkx import DiGraph

    from minimax_viz.export.player.player import Player
    from minimax_viz.scenes.scene import Scene

StepChoice = int | slice | Sequence[int] | None


class Drawable(Interactive):
    """Something that can be stepped through. As a notebook cell's last line, it shows its player."""

    @abstractmethod
    def _scene(self, look: Look) -> Scene: ...

    @abstractmethod
    def _graph(self) -> DiGraph[Any]: ...

    def plot(self, step: int = -1, *, ax: Axes | None = None, **look: Any) -> Figure:
        """One step as a matplotlib figure: a new one, or that of `ax`, laid out for the size that `ax` has now."""
        from matplotlib.axes import Axes

        from minimax_viz.draw.still import draw, size_in_inches, still
        from minimax_viz.scenes.true_size import fitted_to_axes

        checked = Look.of(look)
        if ax is not None and not isinstance(ax, Axes):
            raise InputError(f"ax must be one matplotlib Axes, not {quote(ax)}.")
        if ax is None or look.get("resolution") is not None:
            scene = self._scene(checked)
            page, frame = scene.page, scene.frame(step)
        else:
            page, frame = fitted_to_axes(self._scene, checked, step, size_in_inches(ax))
        if ax is None:
            return still(page, frame.placements)
        draw(ax, page, frame.placements)
        return ax.figure.figure  # The outer figure, if the axes are in a subfigure.

    @garbage_collector_slowed()
    def show(self, *, step: StepChoice = None, **look: Any) -> Player:
        """The player, for a notebook cell's last line. It opens at `step`, or plays only a slice or a list of steps."""
        from minimax_viz.export.player.player import Player

        return Player(self._scene(Look.of(look)), step)

    def save(self, path: str | PathLike[str], *, step: StepChoice = None, **look: Any) -> Path:
        """Write a file, in the format that its suffix names, and return its path.

        A GIF or a video is paced to last a minute at most, a deck has every shown step, and a picture has the last.
        `step` picks one step, a slice or a list of them; `pace` and `duration` choose other beats.
        """
        return self._save(path, step, look).path

    @garbage_collector_slowed()
    def _save(self, path: object, step: StepChoice, look: Mapping[str, Any]) -> Written:
        target = checked_path(path)
        resolution = look.get("resolution")
        if resolution is None:
            resolution = FORMATS[target.suffix.lower()].resolution
        checked = Look.of({**look, "resolution": resolution})
        kind = format_for(target, checked)
        if not kind.is_picture:
            graph = self._graph()
            return Written(target, kind.write(without_unread_scores(graph) if checked.reveal else graph, target))
        scene = self._scene(checked.for_animation(step) if kind.is_animation else checked)
        return Written(target, kind.write(scene, target, step))

    @garbage_collector_slowed()
    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        return self.show()._repr_mimebundle_(include, exclude)
