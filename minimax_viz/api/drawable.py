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
from minimax_viz.export.formats import FORMATS, Written, checked_path
from minimax_viz.export.notebook import Interactive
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
        """One step as a matplotlib figure: a new one, or that of `ax`."""
        from matplotlib.axes import Axes

        from minimax_viz.render.still import draw, look_for_axes, still

        if ax is None:
            scene = self._scene(Look.of(look))
            return still(scene.page, scene.frame(step).placements)
        if not isinstance(ax, Axes):
            raise InputError(f"ax must be one matplotlib Axes, not {quote(ax)}.")
        scene = self._scene(Look.of({**look_for_axes(ax), **look}))
        draw(ax, scene.page, scene.frame(step).placements)
        return ax.figure.figure  # The outer figure, if the axes are in a subfigure.

    def show(self, *, step: StepChoice = None, **look: Any) -> Player:
        """The player, for a notebook cell's last line. It opens at `step`, or plays only a slice or a list of steps."""
        from minimax_viz.export.player.player import Player

        return Player(self._scene(Look.of(look)), step)

    def save(self, path: str | PathLike[str], *, step: StepChoice = None, **look: Any) -> Path:
        """Write a file, in the format that its suffix names, and return its path.

        A GIF or a video is paced to last a minute at most, a deck has every shown step, and a picture has the last.
        `step` picks one step, a slice or a list of them; `pace` and `duration` choose another telling.
        """
        return self._save(path, step, look).path

    def _save(self, path: object, step: StepChoice, look: Mapping[str, Any]) -> Written:
        target = checked_path(path)
        kind = FORMATS[target.suffix.lower()]
        checked = Look.of(
            {**look, "resolution": kind.resolution if look.get("resolution") is None else look["resolution"]}
        )
        if not kind.is_picture:
            return Written(target, kind.write(self._graph(), target))
        scene = self._scene(checked.for_animation(step) if kind.is_animation else checked)
        return Written(target, kind.write(scene, target, step))

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        return self.show()._repr_mimebundle_(include, exclude)
