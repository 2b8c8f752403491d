"""The panes of a player: the regions that its frames have in common, each cropped to what it ever holds."""

from functools import reduce
from typing import Any

from minimax_viz.canvas.frame import Frame, Part
from minimax_viz.canvas.marks import Box, Label, Placement
from minimax_viz.canvas.page import Page
from minimax_viz.canvas.regions import Region
from minimax_viz.render.painter import Painter

MARGIN = 6
"""How far a ring or a label may stick out of its region."""


class Panes:
    """Numbers the regions of some frames, and gathers the marks of each."""

    def __init__(self, page: Page) -> None:
        self._painter = Painter(page.palette, page.typeface, scale=1)
        self._marks: dict[Region, set[Placement]] = {}

    def number(self, region: Region, frame: Frame) -> int:
        """The number of the pane that shows a region of a frame."""
        lasting, box = region._replace(focus=None, heading=None), region.box.grown(MARGIN)
        placements = frame.marks_of(Part.DIAGRAM, Part.SURROUNDINGS)
        if frame.motion:
            placements += frame.motion.diagram
            placements += [placement for glide in frame.motion.glides for placement in glide.at(1)]
        self._marks.setdefault(lasting, set()).update(each for each in placements if box.holds(each.x, each.y))
        return list(self._marks).index(lasting)

    def packed(self) -> list[dict[str, Any]]:
        """Each pane, as `table.js` describes it."""
        return [self._pane(region, placements) for region, placements in self._marks.items()]

    def _pane(self, region: Region, placements: set[Placement]) -> dict[str, Any]:
        used = reduce(Box.joined, map(self._bounds, placements)) if placements else region.box
        crop = used.grown(MARGIN).shared_with(region.box.grown(MARGIN))
        fonts = [each.mark.size for each in placements if isinstance(each.mark, Label)]
        return {
            "kind": region.kind,
            "box": list(map(round, crop)),
            "gutter": round(self._gutter_right(region, placements) - crop.left) if region.gutter else 0,
            "font": min(fonts, default=crop.height),
        }

    def _gutter_right(self, region: Region, placements: set[Placement]) -> float:
        """Where the row labels end. That is often well short of the room that was kept for them."""
        middle = region.box.left + region.gutter / 2
        labels = [each for each in placements if isinstance(each.mark, Label) and each.x < middle]
        return max((self._bounds(each).right for each in labels), default=middle)

    def _bounds(self, placement: Placement) -> Box:
        left, top, right, bottom = self._painter.bounds(placement.mark)
        return Box(placement.x + left, placement.y + top, placement.x + right, placement.y + bottom)
