"""Writes marks as SVG definitions, which a page can place as often as it likes.

The outlines and the letters are those that the painter gives to matplotlib. Its own SVG backend would need an artist
for each mark, and those are slow to make.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from matplotlib.path import Path

from minimax_viz.draw.marks import ALIGNMENTS, Label, Mark, Placement, Shape, Stroke, Symbol
from minimax_viz.draw.page import Page
from minimax_viz.draw.painter import HALF_DIGIT, own_settings, path_of, pen_of
from minimax_viz.draw.text import EM, Glyph, set_in_glyphs

COMMANDS = {Path.MOVETO: ("M", 1), Path.LINETO: ("L", 1), Path.CURVE3: ("Q", 2), Path.CURVE4: ("C", 3)}
"""For each of matplotlib's path codes, SVG's letter and how many points it takes."""


class Definitions:
    """Writes the first mark as the SVG element `m0`, the next as `m1`, and so on, each with its point at (0, 0).

    Each named colour comes out as a CSS variable, so that the page can change the theme.
    """

    def __init__(self, page: Page) -> None:
        self.page = page
        self._marks_written = 0
        self._glyph_ids: dict[str, str] = {}

    def add(self, marks: Sequence[Mark]) -> str:
        """The SVG of some more marks. It may use the letters that were defined for earlier ones."""
        elements: list[str] = []
        with own_settings():
            for number, mark in enumerate(marks, self._marks_written):
                if isinstance(mark, Label):
                    elements += self._label(f"m{number}", mark)
                else:
                    elements.append(self._outline(f"m{number}", mark))
        self._marks_written += len(marks)
        return "".join(elements)

    def _outline(self, id: str, mark: Shape | Stroke | Symbol) -> str:
        pen = pen_of(mark)
        style = f"fill:{self._color(pen.fill)}"
        if pen.stroke:
            style += f";stroke:{self._color(pen.stroke)};stroke-width:{mark.line:.4g};stroke-linecap:{pen.cap}"
        if pen.dashes:
            dash, space = pen.dashes
            style += f";stroke-dasharray:{dash * mark.line:.4g} {space * mark.line:.4g}"
        if pen.opacity:
            style += f";opacity:{pen.opacity}"
        return f"<path id='{id}' d='{_path_data(path_of(mark))}' style='{style}'/>"

    def _label(self, id: str, label: Label) -> Iterator[str]:
        """Any letters that are new, and then the label as a group of letters. A font's y runs upwards."""
        label, families = self.page.typeface.drawable(label)
        glyphs, width = set_in_glyphs(label.text, families, label.bold)
        for glyph in glyphs:
            if glyph.name not in self._glyph_ids:
                self._glyph_ids[glyph.name] = f"g{len(self._glyph_ids)}"
                yield f"<path id='{self._glyph_ids[glyph.name]}' d='{_path_data(glyph.outline)}'/>"
        scale = label.size / EM
        left, baseline = -ALIGNMENTS[label.align] * width * scale, round(HALF_DIGIT * label.size)
        transform = f"matrix({scale:.4g} 0 0 {-scale:.4g} {left:.4g} {baseline})"
        letters = "".join(map(self._use, glyphs))
        yield f"<g id='{id}' transform='{transform}' style='fill:{self._color(label.color)}'>{letters}</g>"

    def _use(self, glyph: Glyph) -> str:
        raised = f" y='{glyph.y:.0f}'" if glyph.y else ""
        return f"<use href='#{self._glyph_ids[glyph.name]}' x='{glyph.x:.0f}'{raised}/>"

    def _color(self, name: str | None) -> str:
        return f"var(--{name})" if name in self.page.palette else name or "none"


def inline_svg(page: Page, placements: Sequence[Placement]) -> str:
    """One picture as an `<svg>` element, in the colours of the page's CSS variables."""
    numbers = {mark: number for number, mark in enumerate(dict.fromkeys(each.mark for each in placements))}
    svg = Definitions(page).add(list(numbers))
    uses = (
        f"<use href='#m{numbers[mark]}' x='{round(x)}' y='{round(y)}'/>"
        for _, mark, x, y, _ in sorted(placements, key=lambda each: each.layer)
    )
    return f"<svg viewBox='0 0 {page.width} {page.height}' aria-hidden='true'><defs>{svg}</defs>{''.join(uses)}</svg>"


@lru_cache(maxsize=512)  # Every player needs the same letters.
def _path_data(path: Path) -> str:
    """A path in SVG's notation, such as "M0 0L5 2Z"."""
    points = [f"{round(x, 2):g} {round(y, 2):g}" for x, y in np.asarray(path.vertices).tolist()]
    if path.codes is None:
        return "M" + "L".join(points)
    codes = np.asarray(path.codes).tolist()
    data, index = "", 0
    while index < len(points):
        if codes[index] == Path.CLOSEPOLY:
            data += "Z"
            index += 1
        else:
            letter, length = COMMANDS[codes[index]]
            data += letter + " ".join(points[index : index + length])
            index += length
    return data
