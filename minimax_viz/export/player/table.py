"""The table that the player runs on: each distinct mark once, and what each step shows and hides.

`table.js` describes each field.
"""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any, Generic, TypeVar

from minimax_viz.canvas.frame import Frame, Glide, Part
from minimax_viz.canvas.marks import Layer, Mark, Placement
from minimax_viz.canvas.theme import web_palettes
from minimax_viz.render.vector import definitions
from minimax_viz.scenes.scene import Scene

T = TypeVar("T", bound=Hashable)


class Numbering(dict[T, int], Generic[T]):
    """Gives each thing the next number when it is first looked up."""

    def __missing__(self, key: T) -> int:
        return self.setdefault(key, len(self))


def player_table(scene: Scene, frames: Iterable[Frame]) -> dict[str, Any]:
    """Everything that the player's scripts need, as plain data."""
    marks, nodes, placements = Numbering[Mark](), Numbering[tuple[int, ...]](), Numbering[Placement]()

    def packed(placement: Placement) -> list[float]:
        layer, mark, x, y, node = placement
        fields: list[float] = [marks[mark], round(x), round(y), layer]
        return fields if node is None else [*fields, nodes[node]]

    def glide_fields(glide: Glide) -> dict[str, Any]:
        leaving, arriving = list(map(packed, glide.leaving)), list(map(packed, glide.arriving))
        return {"route": glide.route, "leaving": leaving, "arriving": arriving, "arrival": glide.arrival}

    @cache
    def numbers(placement: Placement) -> list[int]:
        # Only a node's body answers the pointer. So the discs of one board serve the next in the same place.
        pieces = scene.page.typeface.pieces(placement)
        return [placements[each if each.layer == Layer.BODY else each._replace(node=None)] for each in pieces]

    def on_screen(frame: Frame) -> set[int]:
        return set[int]().union(*map(numbers, frame.marks_of(Part.DIAGRAM, Part.SURROUNDINGS)))

    steps, before = [], set[int]()
    for frame in frames:
        now = on_screen(frame)
        step: dict[str, Any] = {
            "number": frame.step,
            "headline": frame.headline,
            "reason": frame.reason,
            "status": frame.status,
            "toggle": sorted(now ^ before),
            "seconds": frame.timing.seconds,
        }
        if frame.is_cut:
            step["cut"] = True
        if frame.timing.is_pause:
            step["pause"] = True
        if frame.motion:
            step["motion"] = {
                "glides": list(map(glide_fields, frame.motion.glides)),
                "toggle": sorted(on_screen(frame.during_motion()) ^ before),
                "seconds": frame.timing.glide_seconds,
            }
        steps.append(step)
        before = now
    packed_placements = list(map(packed, placements))  # This numbers the marks and the nodes.
    svg, origin = definitions(list(marks), scene.page)
    look = scene.look
    return {
        "svg": svg,
        "origin": origin,
        "placements": packed_placements,
        "tooltips": [scene.tooltip(node) for node in nodes],
        "steps": steps,
        "width": scene.page.width,
        "height": scene.slide.caption_top,
        "treeRight": scene.tree_right,
        "themes": web_palettes(look.theme),
        "captions": look.shows_captions,
        "loop": look.loop is True,
    }
