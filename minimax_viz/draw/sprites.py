"""Turns frames into pixels, by redrawing only what has changed.

Each distinct mark is painted once, as a small image called a sprite, and pasted wherever it is needed.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from matplotlib.backends.backend_agg import RendererAgg
from PIL import Image

from minimax_viz.draw.marks import Label, Layer, Mark, Placement, Shape
from minimax_viz.draw.page import Page
from minimax_viz.draw.painter import DPI, Painter

KEPT_PIXELS = 3_000_000
"""How many pixels of sprites are kept at 1280x720. This is why a longer animation needs no more memory."""
PADDING = 1
"""The empty pixels around each sprite."""


Rect = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


class Patch(NamedTuple):
    """New pixels for a rectangle of the picture."""

    image: Image.Image
    x: int
    y: int


class _Stamp(NamedTuple):
    """A mark on a whole pixel."""

    layer: Layer
    mark: Mark
    x: int
    y: int


class Compositor:
    """Follows an animation, and says at each picture which pixels are new."""

    def __init__(self, page: Page) -> None:
        colors = page.palette
        self.sprites = _Sprites(Painter(colors, page.typeface, page.scale))
        self.background = colors["background"]
        self.size = page.resolution
        self._placed: dict[Placement, list[tuple[_Stamp, Rect]]] = {}
        self._shown: dict[_Stamp, Rect] | None = None

    def show(self, placements: Iterable[Placement]) -> list[Patch]:
        """The patches that turn the last picture into this one. Placements come from back to front."""
        self._placed = {each: self._placed.get(each) or self._stamp(each) for each in placements}
        before = self._shown
        after = {stamp: rect for stamps in self._placed.values() for stamp, rect in stamps}
        self._shown = after
        if before is None:
            return [self._redraw((0, 0, *self.size), after)]
        changed = [after.get(stamp) or before[stamp] for stamp in before.keys() ^ after.keys()]
        return [self._redraw(rect, after) for rect in _merged(changed)]

    def _stamp(self, placement: Placement) -> list[tuple[_Stamp, Rect]]:
        stamped = []
        for stamp in self.sprites.stamps(placement):
            left, top, right, bottom = self.sprites.box(stamp.mark)
            stamped.append((stamp, (stamp.x + left, stamp.y + top, stamp.x + right, stamp.y + bottom)))
        return stamped

    def _redraw(self, rect: Rect, stamps: dict[_Stamp, Rect]) -> Patch:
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
    for rect in sorted(rects):
        while hit := _first_overlapping(rect, done):
            done.remove(hit)
            rect = min(rect[0], hit[0]), min(rect[1], hit[1]), max(rect[2], hit[2]), max(rect[3], hit[3])
        done.append(rect)
    return done


def _first_overlapping(rect: Rect, others: Iterable[Rect]) -> Rect | None:
    left, top, right, bottom = rect
    for x0, y0, x1, y1 in others:
        if x0 < right and left < x1 and y0 < bottom and top < y1:
            return x0, y0, x1, y1
    return None


class _Sprites:
    """The sprites of one painter. Use it inside `own_settings`."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.box = lru_cache(maxsize=4096)(self._box)
        self._images: dict[Mark, Image.Image] = {}
        self._room = KEPT_PIXELS * max(1, painter.scale**2)

    def stamps(self, placement: Placement) -> Iterator[_Stamp]:
        """The pieces of a placement, in pixels."""
        for layer, mark, x, y, _ in self.painter.typeface.pieces(placement):
            yield _Stamp(layer, mark, *self.painter.pixel(x, y))

    def paste(self, mark: Mark, onto: Image.Image, left: int, top: int) -> None:
        """Put a mark on a picture, with the corner of its box at this pixel."""
        if size := self._plain_size(mark):  # The caption's band is large, and the progress bar is new at every step.
            assert isinstance(mark, Shape)
            color = self.painter.color(mark.fill)
            onto.paste(color, (left + PADDING, top + PADDING, left + PADDING + size[0], top + PADDING + size[1]))
        else:
            sprite = self.image(mark)
            onto.paste(sprite, (left, top), sprite)

    def _plain_size(self, mark: Mark) -> tuple[int, int] | None:
        """The size of a mark that needs no sprite: a flat rectangle whose edges lie between pixels."""
        if not isinstance(mark, Shape) or not mark.fill:
            return None
        if mark != Shape("box", mark.width, mark.height, mark.fill):  # It has another form, an outline or the like.
            return None
        width, height = mark.width * self.painter.scale, mark.height * self.painter.scale
        return (int(width), int(height)) if width % 2 == height % 2 == 0 else None

    def image(self, mark: Mark) -> Image.Image:
        """The mark's pixels, on a transparent ground the size of its box."""
        image = self._images.pop(mark, None)
        if image is None:
            image = self._paint(mark)
            self._room -= image.width * image.height
            while self._room < 0 and self._images:
                oldest = self._images.pop(next(iter(self._images)))
                self._room += oldest.width * oldest.height
        self._images[mark] = image  # It goes last, so the first is the one unused for longest.
        return image

    def _box(self, mark: Mark) -> Rect:
        left, top, right, bottom = self.painter.bounds(mark)
        return floor(left) - PADDING, floor(top) - PADDING, ceil(right) + PADDING, ceil(bottom) + PADDING

    def _paint(self, mark: Mark) -> Image.Image:
        left, top, right, bottom = self.box(mark)
        width, height = right - left, bottom - top
        renderer = RendererAgg(width, height, DPI)
        if isinstance(mark, Label) and mark.prose:
            self.painter.draw_outlines(mark, -left, -top, renderer)
        else:
            self.painter.draw(mark, -left, -top, renderer)
        return Image.frombytes("RGBA", (width, height), bytes(renderer.buffer_rgba()))
