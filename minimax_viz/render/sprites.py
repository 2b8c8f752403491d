"""Sprites: each distinct mark is painted once, and its pixels are used again and again."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from matplotlib.backends.backend_agg import RendererAgg
from PIL import Image

from minimax_viz.canvas.marks import Layer, Mark, Placement
from minimax_viz.render.painter import DPI, Painter

KEPT_PIXELS = 3_000_000
"""How many pixels of sprites are kept at 1280x720. This is why a longer animation needs no more memory."""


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
        return floor(left) - 1, floor(top) - 1, ceil(right) + 1, ceil(bottom) + 1

    def _paint(self, mark: Mark) -> Image.Image:
        left, top, right, bottom = self.box(mark)
        width, height = right - left, bottom - top
        renderer = RendererAgg(width, height, DPI)
        self.painter.draw(mark, -left, -top, renderer)
        return Image.frombytes("RGBA", (width, height), bytes(renderer.buffer_rgba()))
