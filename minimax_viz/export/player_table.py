"""The table that the player runs on: each distinct mark once, and what each step shows and hides."""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any, Generic, TypeVar

from minimax_viz.canvas.marks import Frame, Glide, Layer, Mark, Placement
from minimax_viz.canvas.theme import page_themes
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

    def row(placement: Placement) -> list[float]:
        layer, mark, x, y, node = placement
        return [marks[mark], round(x), round(y), layer, *([] if node is None else [nodes[node]])]

    def glide_row(glide: Glide) -> dict[str, Any]:
        return {"route": glide.route, "looks": [list(map(row, look)) for look in (glide.leaving, glide.arriving)]}

    @cache
    def numbers(placement: Placement) -> list[int]:
        # Only a node's body answers the pointer. So the discs of one board serve the next in the same place.
        pieces = scene.slide.typeface.pieces(placement)
        return [placements[each if each.layer == Layer.BODY else each._replace(node=None)] for each in pieces]

    steps, before = [], set[int]()
    for frame in frames:
        now = set[int]().union(*map(numbers, frame.picture))
        step = {"number": frame.step, "caption": frame.caption, "status": frame.status, "toggle": sorted(now ^ before)}
        extras = {"cut": frame.is_cut, "glides": list(map(glide_row, frame.glides))}
        steps.append(step | {key: value for key, value in extras.items() if value})
        before = now
    rows = list(map(row, placements))
    svg, origin = definitions(list(marks), scene.slide)
    look = scene.look
    return {
        "svg": svg,
        "origin": origin,
        "placements": rows,
        "steps": steps,
        "nodes": [scene.facts(node) for node in nodes],
        "size": [scene.slide.width, scene.slide.caption_top],
        "treeRight": scene.tree_right,
        "themes": page_themes(look.theme),
        "seconds": look.seconds,
        "glideSeconds": look.glide_seconds,
        "captions": look.captions,
        "loop": look.loop is True,
    }
