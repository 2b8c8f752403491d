"""Turns frames into pixels, by redrawing from sprites only what has changed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from minimax_viz.canvas.marks import Placement
from minimax_viz.canvas.page import Page
from minimax_viz.render.painter import Painter
from minimax_viz.render.sprites import Sprites, Stamp

Rect = tuple[int, int, int, int]


class Patch(NamedTuple):
    """New pixels for a rectangle of the picture."""

    image: Image.Image
    x: int
    y: int


class Compositor:
    """Follows an animation, and says at each picture which pixels are new."""

    def __init__(self, page: Page) -> None:
        colors = page.palette
        self.sprites = Sprites(Painter(colors, page.typeface, page.scale))
        self.background, self.size = colors["background"], page.resolution
        self._placed: dict[Placement, list[tuple[Stamp, Rect]]] = {}
        self._shown: dict[Stamp, Rect] | None = None

    def show(self, placements: Iterable[Placement]) -> list[Patch]:
        """The patches that turn the last picture into this one. Placements come from back to front."""
        self._placed = {each: self._placed.get(each) or self._stamp(each) for each in placements}
        before, after = self._shown, {stamp: rect for stamps in self._placed.values() for stamp, rect in stamps}
        self._shown = after
        if before is None:
            return [self._redraw((0, 0, *self.size), after)]
        changed = [after.get(stamp) or before[stamp] for stamp in before.keys() ^ after.keys()]
        return [self._redraw(rect, after) for rect in _merged(changed)]

    def _stamp(self, placement: Placement) -> list[tuple[Stamp, Rect]]:
        stamped = []
        for stamp in self.sprites.stamps(placement):
            left, top, right, bottom = self.sprites.box(stamp.mark)
            stamped.append((stamp, (stamp.x + left, stamp.y + top, stamp.x + right, stamp.y + bottom)))
        return stamped

    def _redraw(self, rect: Rect, stamps: dict[Stamp, Rect]) -> Patch:
        left, top = max(0, rect[0]), max(0, rect[1])
        right, bottom = min(self.size[0], rect[2]), min(self.size[1], rect[3])
        image = Image.new("RGB", (max(0, right - left), max(0, bottom - top)), self.background)
        for stamp, (x0, y0, x1, y1) in stamps.items():
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                self.sprites.paste(stamp.mark, image, x0 - left, y0 - top)
        return Patch(image, left, top)


def _merged(rects: Sequence[Rect]) -> list[Rect]:
    """Rectangles that cover these and do not overlap."""
    done: list[Rect] = []
    for left, top, right, bottom in sorted(rects):
        while hit := next((r for r in done if r[0] < right and left < r[2] and r[1] < bottom and top < r[3]), None):
            done.remove(hit)
            left, top, right, bottom = min(left, hit[0]), min(top, hit[1]), max(right, hit[2]), max(bottom, hit[3])
        done.append((left, top, right, bottom))
    return done
