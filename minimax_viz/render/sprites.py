"""Sprites: each distinct mark is painted once, and its pixels are used again and again."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from matplotlib.backends.backend_agg import RendererAgg
from PIL import Image

from minimax_viz.canvas.marks import Layer, Mark, Placement, Shape
from minimax_viz.render.painter import DPI, Painter

KEPT_PIXELS = 3_000_000
"""How many pixels of sprites are kept at 1280x720. This is why a longer animation needs no more memory."""
PADDING = 1
"""The empty pixels around each sprite."""


class Stamp(NamedTuple):
    """A mark on a whole pixel."""

    layer: Layer
    mark: Mark
    x: int
    y: int


class Sprites:
    """The sprites of one painter. Use it inside `own_settings`."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.box = lru_cache(maxsize=4096)(self._box)
        self._images: dict[Mark, Image.Image] = {}
        self._room = KEPT_PIXELS * max(1, painter.scale**2)

    def stamps(self, placement: Placement) -> Iterator[Stamp]:
        """The pieces of a placement, in pixels."""
        for layer, mark, x, y, _ in self.painter.typeface.pieces(placement):
            yield Stamp(layer, mark, *self.painter.pixel(x, y))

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
        if not isinstance(mark, Shape) or not mark.fill or mark != Shape("box", mark.width, mark.height, mark.fill):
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
        self._images[mark] = image
        return image

    def _box(self, mark: Mark) -> tuple[int, int, int, int]:
        left, top, right, bottom = self.painter.bounds(mark)
        return floor(left) - PADDING, floor(top) - PADDING, ceil(right) + PADDING, ceil(bottom) + PADDING

    def _paint(self, mark: Mark) -> Image.Image:
        left, top, right, bottom = self.box(mark)
        width, height = right - left, bottom - top
        renderer = RendererAgg(width, height, DPI)
        self.painter.draw(mark, -left, -top, renderer)
        return Image.frombytes("RGBA", (width, height), bytes(renderer.buffer_rgba()))
