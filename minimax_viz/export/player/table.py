"""The table that the player runs on: each distinct mark once, and what each step shows and hides.

`table.js` describes each field.
"""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any, Generic, TypeVar

from minimax_viz.canvas.frame import Frame, Glide, Part
from minimax_viz.canvas.marks import Layer, Mark, Placement
from minimax_viz.canvas.theme import web_palettes
from minimax_viz.canvas.typeface import Typeface
from minimax_viz.render.vector import definitions
from minimax_viz.scenes.scene import Scene

T = TypeVar("T", bound=Hashable)


class Numbering(dict[T, int], Generic[T]):
    """Gives each thing the next number when it is first looked up."""

    def __missing__(self, key: T) -> int:
        return self.setdefault(key, len(self))


class Packer:
    """Numbers the marks, nodes and placements of some frames, and writes each frame in those numbers."""

    def __init__(self, typeface: Typeface) -> None:
        self.typeface = typeface
        self.marks, self.nodes = Numbering[Mark](), Numbering[tuple[int, ...]]()
        self.placements = Numbering[Placement]()
        self._numbers = cache(self._number_pieces)
        self._on_screen = set[int]()

    def next_step(self, frame: Frame) -> dict[str, Any]:
        """A frame, as it differs from the one that was given before."""
        before, self._on_screen = self._on_screen, self._shown_in(frame)
        step: dict[str, Any] = {
            "number": frame.step,
            "headline": frame.headline,
            "reason": frame.reason,
            "status": frame.status,
            "toggle": sorted(self._on_screen ^ before),
            "seconds": frame.timing.seconds,
        }
        if frame.is_cut:
            step["cut"] = True
        if frame.timing.is_pause:
            step["pause"] = True
        if frame.motion:
            step["motion"] = {
                "glides": list(map(self._glide, frame.motion.glides)),
                "toggle": sorted(self._shown_in(frame.during_motion()) ^ before),
                "seconds": frame.timing.glide_seconds,
            }
        return step

    def packed(self, placement: Placement) -> list[float]:
        """A placement's fields. This numbers its mark and its node."""
        layer, mark, x, y, node = placement
        fields: list[float] = [self.marks[mark], round(x), round(y), layer]
        return fields if node is None else [*fields, self.nodes[node]]

    def _glide(self, glide: Glide) -> dict[str, Any]:
        leaving, arriving = list(map(self.packed, glide.leaving)), list(map(self.packed, glide.arriving))
        return {"route": glide.route, "leaving": leaving, "arriving": arriving, "arrival": glide.arrival}

    def _shown_in(self, frame: Frame) -> set[int]:
        return set[int]().union(*map(self._numbers, frame.marks_of(Part.DIAGRAM, Part.SURROUNDINGS)))

    def _number_pieces(self, placement: Placement) -> list[int]:
        # Only a node's body answers the pointer. So the discs of one board serve the next in the same place.
        pieces = self.typeface.pieces(placement)
        return [self.placements[each if each.layer == Layer.BODY else each._replace(node=None)] for each in pieces]


def player_table(scene: Scene, frames: Iterable[Frame]) -> dict[str, Any]:
    """Everything that the player's scripts need, as plain data."""
    packer = Packer(scene.page.typeface)
    steps = list(map(packer.next_step, frames))
    packed_placements = list(map(packer.packed, packer.placements))
    svg, origin = definitions(list(packer.marks), scene.page)
    look = scene.look
    return {
        "svg": svg,
        "origin": origin,
        "placements": packed_placements,
        "tooltips": [scene.tooltip(node) for node in packer.nodes],
        "steps": steps,
        "width": scene.page.width,
        "height": scene.slide.caption_top,
        "treeRight": scene.tree_right,
        "themes": web_palettes(look.theme),
        "captions": look.shows_captions,
        "loop": look.loop is True,
    }
