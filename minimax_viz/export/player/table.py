"""The table that the player runs on: each distinct mark once, and what each step shows and hides.

The table is a list of chapters. A chapter is a run of steps: a whole search, or what lies inside one folded move.
`table.js` describes each field.
"""

from collections.abc import Hashable, Iterable
from functools import cache
from itertools import chain, count
from typing import Any, Generic, TypeVar

from minimax_viz.draw.frame import Frame, Glide, Heading, Part, Region
from minimax_viz.draw.marks import Box, Depicted, Label, Layer, Mark, Placement
from minimax_viz.draw.page import Page
from minimax_viz.draw.painter import Painter
from minimax_viz.draw.svg import Definitions
from minimax_viz.scenes.scene import Folds

T = TypeVar("T", bound=Hashable)
Data = dict[str, Any]

MARGIN = 6
"""How far a ring or a label may stick out of its region."""


class Packer:
    """Writes runs of frames as chapters. Each brings only the marks, placements and nodes that no earlier one had."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.definitions = Definitions(page)
        self.marks = _Numbering[Mark]()
        self.nodes = _Numbering[Depicted]()
        self.headings = _Numbering[Heading]()
        self.placements = _Numbering[Placement]()
        self._numbers = cache(self._number_pieces)

    def begin_another_search(self) -> None:
        """Forget the nodes so far, since the next search uses the same ids for other nodes."""
        self.nodes.clear()
        self.placements.clear()
        self._numbers.cache_clear()

    def chapter(self, frames: Iterable[Frame], folds: Folds) -> Data:
        """A chapter with a step for each frame, and with the marks, placements and tooltips that are new in it."""
        steps = []
        on_screen: set[int] = set()
        panes = _Panes(self.page)
        for frame in frames:
            before, on_screen = on_screen, self._shown_in(frame)
            regions = [self._region(region, panes.number(region, frame)) for region in frame.regions]
            steps.append(self._step(frame, before, on_screen) | {"regions": regions})
        placements = list(map(self._packed, self.placements.take_new()))  # This numbers their marks and nodes.
        return {
            "steps": steps,
            "panes": panes.packed(),
            "unfolded": list(map(id_text, folds.unfolded)),
            "complete": list(map(id_text, folds.complete)),
            "foldedCuts": folds.cuts,
            "placements": placements,
            "svg": self.definitions.add(self.marks.take_new()),
            "tooltips": [_tooltip(node, folds) for node in self.nodes.take_new()],
            "headings": self.headings.take_new(),
        }

    def _step(self, frame: Frame, before: set[int], on_screen: set[int]) -> Data:
        """A frame as a step. `before` and `on_screen` number the placements of the last frame and of this one."""
        step: Data = {
            "number": frame.step,
            "heading": self.headings[frame.heading or Heading("", "")],
            "headline": frame.headline,
            "reason": frame.reason,
            "status": frame.status,
            "toggle": sorted(on_screen ^ before),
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

    def _region(self, region: Region, pane: int) -> Data:
        packed: Data = {"pane": pane}
        if region.focus:
            packed["focus"] = [list(map(round, box)) for box in region.focus]
        if region.heading:
            packed["heading"] = self.headings[region.heading]
        return packed

    def _packed(self, placement: Placement) -> list[float]:
        layer, mark, x, y, node = placement
        fields: list[float] = [self.marks[mark], round(x), round(y), layer]
        return fields if node is None else [*fields, self.nodes[node]]

    def _glide(self, glide: Glide) -> Data:
        leaving, arriving = list(map(self._packed, glide.leaving)), list(map(self._packed, glide.arriving))
        return {
            "route": glide.route,
            "leaving": leaving,
            "arriving": arriving,
            "arrival": glide.arrival,
            "turn": glide.turn,
        }

    def _shown_in(self, frame: Frame) -> set[int]:
        placements = frame.marks_of(Part.DIAGRAM, Part.SURROUNDINGS)
        return set(chain.from_iterable(map(self._numbers, placements)))

    def _number_pieces(self, placement: Placement) -> list[int]:
        # Only these layers answer the pointer. Without its node, a disc of one board can be reused on the next.
        if placement.layer not in (Layer.BODY, Layer.TARGET):
            placement = placement._replace(node=None)
        return [self.placements[piece] for piece in self.page.typeface.pieces(placement)]


def id_text(node: Depicted) -> str:
    """A node's id as text, such as "1/0/". The text of each of its ancestors is a prefix of it."""
    return "".join(f"{index}/" for index in node)


def _tooltip(node: Depicted, folds: Folds) -> list[object]:
    heading, step, lines, settled, inner_nodes, line_end = folds.tooltip(node)
    fields: list[object] = [id_text(node), heading, step, lines, settled]
    if inner_nodes:
        fields += [list(map(id_text, inner_nodes)), folds.calls_that_open(inner_nodes), id_text(line_end or ())]
    return fields


class _Numbering(dict[T, int], Generic[T]):
    """Gives each thing the next number when it is first looked up. No number is given twice, even after `clear`."""

    def __init__(self) -> None:
        super().__init__()
        self._counter = count()
        self._new: list[T] = []

    def __missing__(self, key: T) -> int:
        self._new.append(key)
        return self.setdefault(key, next(self._counter))

    def take_new(self) -> list[T]:
        """The things that were numbered since the last call."""
        new = self._new
        self._new = []
        return new


class _Panes:
    """The panes of a chapter. A pane is a region that frames have in common, cropped to all that it ever holds."""

    def __init__(self, page: Page) -> None:
        self._mark_bounds = cache(Painter(page.palette, page.typeface, scale=1).bounds)
        self._marks: dict[Region, set[Placement]] = {}

    def number(self, region: Region, frame: Frame) -> int:
        """The number of the pane that shows a region of a frame."""
        pane = region._replace(focus=(), heading=None)  # These two change from frame to frame.
        placements = frame.marks_of(Part.DIAGRAM, Part.SURROUNDINGS)
        if frame.motion:
            placements += frame.motion.diagram
            placements += [placement for glide in frame.motion.glides for placement in glide.at(1)]
        self._marks.setdefault(pane, set()).update(placements)
        return list(self._marks).index(pane)

    def packed(self) -> list[dict[str, Any]]:
        """Each pane, as `table.js` describes it."""
        return [self._pane(region, placements) for region, placements in self._marks.items()]

    def _pane(self, region: Region, placements: set[Placement]) -> dict[str, Any]:
        box = region.box.grown(MARGIN)
        placements = {each for each in placements if box.holds(each.x, each.y)}
        crop = self._bounds(placements).grown(MARGIN).shared_with(box) if placements else box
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
        return self._bounds(labels).right if labels else middle

    def _bounds(self, placements: Iterable[Placement]) -> Box:
        """The least box that holds these marks."""
        xs: list[float] = []
        ys: list[float] = []
        for _, mark, x, y, _ in placements:
            left, top, right, bottom = self._mark_bounds(mark)
            xs += x + left, x + right
            ys += y + top, y + bottom
        return Box(min(xs), min(ys), max(xs), max(ys))
