"""The one painter: it turns a mark into a matplotlib artist, for every format."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import Literal, NamedTuple

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.patches import BoxStyle, PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, Transform

from minimax_viz.draw.marks import ALIGNMENTS, Label, Mark, Shape, Stroke, Symbol
from minimax_viz.draw.text import EM, SANS, Typeface, font_file, set_in_glyphs

DPI = 128
"""A power of two, so that any size in pixels is an exact size in inches. 1280 pixels make a 10-inch slide."""

HALF_DIGIT = 0.365
"""Half the height of a digit of size 1."""

NUDGE = 0.01
"""Keeps text off the half pixel, where rounding could differ between a still and a sprite."""

TOOTH_WIDTH, FEWEST_TEETH = 11, 3
"""The size and the least number of the teeth in the zigzag at the foot of a torn box."""

SETTINGS = {"text.hinting": "no_hinting", "svg.hashsalt": "minimax_viz"}
FONT_LOG = logging.getLogger("matplotlib.font_manager")

_drawing = RLock()
"""matplotlib has one set of settings for the whole program, so threads take turns to draw."""


@contextmanager
def own_settings() -> Iterator[None]:
    """Draw with matplotlib's defaults, whatever the user has set, and put their settings back."""

    def is_worth_logging(record: logging.LogRecord) -> bool:
        # A fallback font often has no bold, and there is nothing that the user should do about it.
        return "font weight" not in str(record.msg)

    with _drawing, matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(SETTINGS)  # type: ignore[arg-type,unused-ignore]
        FONT_LOG.addFilter(is_worth_logging)
        try:
            yield
        finally:
            FONT_LOG.removeFilter(is_worth_logging)


class Painter:
    """Paints marks with one palette and typeface. It works in pixels, with y running downwards."""

    def __init__(
        self, colors: Mapping[str, str], typeface: Typeface, scale: float, points_per_pixel: float = 72 / DPI
    ) -> None:
        self.colors = colors
        self.typeface = typeface
        self.scale = scale
        self.points = scale * points_per_pixel
        """How many points make one unit of the page."""
        self._font = cache(self._make_font)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """The whole pixel that a placement sits on."""
        return round(x * self.scale), round(y * self.scale)

    def color(self, name: str | None) -> str:
        """The colour that a mark's name for it stands for."""
        return "none" if name is None else self.colors.get(name, name)

    def paint(self, mark: Mark, x: float, y: float, transform: Transform) -> Artist:
        """The artist of a mark at pixel (x, y)."""
        if isinstance(mark, Label):
            return self._text(mark, x, y, transform)
        pen = pen_of(mark)
        patch = PathPatch(
            Affine2D().scale(self.scale).translate(x, y).transform_path(path_of(mark)),
            facecolor=self.color(pen.fill),
            edgecolor=self.color(pen.stroke),
            alpha=pen.opacity,
            linewidth=mark.line * self.points,
            linestyle=(0, pen.dashes) if pen.dashes else "solid",
            joinstyle="round",
            capstyle=pen.cap,
            snap=False,
        )
        patch.set_transform(transform)
        return patch

    def draw(self, mark: Mark, x: float, y: float, renderer: RendererBase, view: Affine2D | None = None) -> None:
        """Draw what `paint` would, at once. One line of text needs none of a `Text` artist's costly layout.

        `view` takes pixels to the renderer's own units, with y upwards. By default those are pixels too.
        """
        height = renderer.get_canvas_width_height()[1]
        to_renderer = view or Affine2D().scale(1, -1).translate(0, height)
        if not isinstance(mark, Label):
            self.paint(mark, x, y, to_renderer).draw(renderer)
            return
        label, font, x, y = self._typeset(mark, x, y)
        x, y = to_renderer.transform((x, y))
        if share := ALIGNMENTS[label.align]:
            x -= share * renderer.get_text_width_height_descent(label.text, font, ismath=False)[0]
        pen = renderer.new_gc()
        pen.set_foreground(self.color(label.color))
        renderer.draw_text(pen, x, height - y if renderer.flipy() else y, label.text, font, 0)

    def draw_outlines(self, label: Label, x: float, y: float, renderer: RendererBase) -> None:
        """Draw a left-aligned label as filled outlines. That is quicker than `draw`, and within a pixel of it."""
        label, families = self.typeface.drawable(label)
        scale = label.size * self.scale / EM
        baseline = renderer.get_canvas_width_height()[1] - y - round(HALF_DIGIT * label.size * self.scale)
        pen, color = renderer.new_gc(), to_rgba(self.color(label.color))
        pen.set_linewidth(0)
        pen.set_snap(False)
        for glyph in set_in_glyphs(label.text, families, label.bold)[0]:
            to_place = Affine2D.from_values(scale, 0, 0, scale, x + scale * glyph.x, baseline + scale * glyph.y)
            renderer.draw_path(pen, glyph.outline, to_place, color)

    def bounds(self, mark: Mark) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of all that a mark may touch, in pixels from its point."""
        if isinstance(mark, Label):
            width = self.typeface.width(mark.text, mark.size, mark.bold, mark.mono)
            left = -width * ALIGNMENTS[mark.align]
            box, pad = (left, -0.5 * mark.size, left + width, 0.4 * mark.size), 0.35 * mark.size
        elif isinstance(mark, Shape):
            box, pad = (-mark.width / 2, -mark.height / 2, mark.width / 2, mark.height / 2), mark.line / 2
        elif isinstance(mark, Symbol):
            extent = path_of(mark).get_extents()
            box, pad = (extent.x0, extent.y0, extent.x1, extent.y1), mark.line / 2
        else:
            xs, ys = zip(*(point for line in mark.lines for point in line), strict=True)
            box, pad = (min(xs), min(ys), max(xs), max(ys)), mark.line / 2
        left, top, right, bottom = box
        return (
            (left - pad) * self.scale,
            (top - pad) * self.scale,
            (right + pad) * self.scale,
            (bottom + pad) * self.scale,
        )

    def _text(self, label: Label, x: float, y: float, transform: Transform) -> Text:
        label, font, x, y = self._typeset(label, x, y)
        text = Text(
            x,
            y,
            label.text,
            color=self.color(label.color),
            fontproperties=font,
            horizontalalignment=label.align,
            verticalalignment="baseline",
            usetex=False,
            parse_math=False,  # A user's "$" is a dollar sign.
        )
        text.set_transform(transform)
        return text

    def _typeset(self, label: Label, x: float, y: float) -> tuple[Label, FontProperties, float, float]:
        """What can be drawn of a label, its font, and its point on the baseline."""
        label, families = self.typeface.drawable(label)
        baseline = y + round(HALF_DIGIT * label.size * self.scale)
        return label, self._font(label.size, label.bold, families), x + NUDGE, baseline + NUDGE

    def _make_font(self, size: float, bold: bool, families: tuple[str, ...]) -> FontProperties:
        weight = "bold" if bold else "normal"
        file = font_file(families[0], bold) if len(families) == 1 else None  # It saves a search for each label.
        return FontProperties(family=list(families), weight=weight, size=size * self.points, fname=file)


# The outlines of marks


class Pen(NamedTuple):
    """How the outline of a mark is filled and stroked."""

    fill: str | None
    stroke: str | None
    cap: Literal["butt", "round"]
    dashes: tuple[float, float] | None = None
    """The lengths of a dash and a space, in widths of the line."""
    opacity: float | None = None


def pen_of(mark: Shape | Stroke | Symbol) -> Pen:
    """The pen that a mark is drawn with."""
    if isinstance(mark, Symbol):
        return Pen(mark.fill, mark.stroke, "round")
    dashes = None
    if mark.dashed:
        dashes = (3, 2.4) if mark.line < 5 else (1.1, 0.6)
    if isinstance(mark, Stroke):
        return Pen(None, mark.color, "butt" if dashes else "round", dashes)
    return Pen(mark.fill, mark.stroke, "butt", dashes, mark.opacity if mark.opacity < 1 else None)


def path_of(mark: Shape | Stroke | Symbol) -> Path:
    """The path of a mark, in units from its point."""
    if isinstance(mark, Stroke):
        codes = [Path.LINETO if index else Path.MOVETO for line in mark.lines for index in range(len(line))]
        return Path([point for line in mark.lines for point in line], codes)
    if isinstance(mark, Symbol):
        outline = _character(mark.form) if isinstance(mark.form, str) else mark.form
        return Affine2D().scale(mark.size).transform_path(outline)
    x, y = mark.width / 2, mark.height / 2
    if mark.form == "oval":
        return Affine2D().scale(x, y).transform_path(Path.unit_circle())
    if mark.form == "torn":
        return _torn_box(x, y)
    if mark.form == "box" and mark.radius:
        return BoxStyle.Round(0, mark.radius)(-x, -y, mark.width, mark.height, 1)
    corners = {
        "box": [(-x, -y), (x, -y), (x, y), (-x, y)],
        "diamond": [(0, -y), (x, 0), (0, y), (-x, 0)],
        "hexagon": [(y / 2 - x, -y), (x - y / 2, -y), (x, 0), (x - y / 2, y), (y / 2 - x, y), (-x, 0)],
        "up": [(0, -y), (x, y), (-x, y)],
        "down": [(0, y), (-x, -y), (x, -y)],
    }[mark.form]
    return Path([*corners, corners[0]], closed=True)


def _torn_box(x: float, y: float) -> Path:
    """A box with a zigzag for its foot. `x` and `y` are half its width and half its height."""
    slopes = 2 * max(FEWEST_TEETH, round(2 * x / TOOTH_WIDTH))
    run = 2 * x / slopes
    foot = [(x - n * run, y - 0.9 * run if n % 2 else y) for n in range(slopes + 1)]
    return Path([(-x, -y), (x, -y), *foot, (-x, -y)], closed=True)


@cache
def _character(character: str) -> Path:
    """The shape of a character, 1 high and centred on (0, 0)."""
    font = FontProperties(family=[SANS], style="normal", weight="normal", stretch="normal")
    path = TextPath((0, 0), character, size=100, prop=font, usetex=False)
    box = path.get_extents()
    centred = Affine2D().translate(-(box.x0 + box.x1) / 2, -(box.y0 + box.y1) / 2)
    return centred.scale(1 / box.height, -1 / box.height).transform_path(Path(path.vertices, path.codes))
