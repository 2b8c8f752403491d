"""Draws the pages of a PDF. They have most of their marks in common, so each is turned into PDF only once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import RendererPdf
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

from minimax_viz.canvas.marks import Box, Mark, Placement
from minimax_viz.canvas.page import Page
from minimax_viz.render.painter import DPI, Painter
from minimax_viz.render.still import blank

POINTS_PER_PIXEL = 72 / DPI
KEPT_MARKS = 4096


class Paper(Artist):
    """A figure's only artist. It shows one page after another, inside a margin of that share of each side.

    Use it inside `own_settings`, and for one file.
    """

    def __init__(self, page: Page, margin: float = 0) -> None:
        super().__init__()
        scale = (1 - 2 * margin) * POINTS_PER_PIXEL
        width, height = (side * POINTS_PER_PIXEL for side in page.resolution)
        self.view = Affine2D().scale(scale, -scale).translate(margin * width, (1 - margin) * height)
        self.painter = Painter(page.palette, page.typeface, page.scale, scale)
        self.placements: Sequence[Placement] = ()
        self.sheet = blank(page)
        self.sheet.set_frameon(False)  # Its own background would leave the pen changed.
        self.sheet.add_artist(self)
        bleed_x, bleed_y = (side * margin / (1 - 2 * margin) + 1 for side in (page.width, page.height))
        whole_sheet = Box(-bleed_x, -bleed_y, page.width + bleed_x, page.height + bleed_y)
        self.background = [] if page.is_transparent else [whole_sheet.filled("background")]
        self._operators = lru_cache(maxsize=KEPT_MARKS)(self._make_operators)

    def showing(self, placements: Iterable[Placement]) -> Figure:
        """The figure, with these marks on it from back to front."""
        self.placements = [*self.background, *placements]
        return self.sheet

    def draw(self, renderer: Any) -> None:
        """matplotlib calls this with its PDF renderer when the figure is saved."""
        for _, mark, x, y, _ in self.placements:
            renderer.file.write(self._operators(renderer.file, mark, *self.painter.pixel(x, y)))

    def _make_operators(self, file: Any, mark: Mark, x: int, y: int) -> bytes:
        """The piece of a page's content that draws a mark, and then puts the pen back as it was."""
        width, height = self.sheet.get_size_inches()
        # A renderer writes only what differs from its last mark, so each piece needs a new one to stand alone.
        renderer = RendererPdf(file, DPI, height, width)
        page_content, file.currentstream = file.currentstream, BytesIO()
        try:
            self.painter.draw(mark, x, y, renderer, self.view)
            renderer.finalize()
            return b"q\n%bQ\n" % file.currentstream.getvalue()
        finally:
            file.currentstream = page_content
