"""Paints marks into SVG definitions, which a page can place as often as it likes."""

import re
from collections.abc import Sequence
from io import StringIO

from matplotlib.backends.backend_svg import RendererSVG

from minimax_viz.canvas.marks import Mark, Placement
from minimax_viz.canvas.page import Page
from minimax_viz.render.painter import Painter, own_settings


def definitions(marks: Sequence[Mark], page: Page) -> tuple[str, int]:
    """SVG with the group `m0` for the first mark, `m1` for the next..., and the x and y at which all are painted.

    Each named colour comes out as a CSS variable, so that the page can change the theme.
    """
    stand_ins = {name: f"#{number:06x}" for number, name in enumerate(page.palette, 1)}
    names = {color: name for name, color in stand_ins.items()}
    middle = round(max(page.width, page.height))  # matplotlib clips whatever is off its canvas.
    with own_settings():
        renderer = RendererSVG(2 * middle, 2 * middle, out := StringIO())
        painter = Painter(stand_ins, page.typeface, scale=1, points_per_pixel=1)
        for number, mark in enumerate(marks):
            renderer.open_group("mark", f"m{number}")
            painter.draw(mark, middle, middle, renderer)
            renderer.close_group("mark")
        renderer.finalize()
    svg = out.getvalue()
    svg = svg[svg.index('<g id="m0"') : svg.rindex("</svg>")]
    svg = re.sub(r"<!--.*?-->", "", svg, flags=re.DOTALL)  # These repeat the text that the glyphs spell.
    svg = re.sub(r'<g id="patch_\d+">(.*?)</g>', r"\1", svg, flags=re.DOTALL)
    svg = re.sub(r"(?<=: )#[0-9a-f]{6}", lambda m: f"var(--{names[m[0]]})" if m[0] in names else m[0], svg)
    return _compact(svg), middle


def inline_svg(page: Page, placements: Sequence[Placement]) -> str:
    """One picture as an `<svg>` element, in the colours of the page's CSS variables."""
    numbers = {mark: number for number, mark in enumerate(dict.fromkeys(each.mark for each in placements))}
    svg, origin = definitions(list(numbers), page)
    uses = (
        f"<use href='#m{numbers[mark]}' x='{round(x) - origin}' y='{round(y) - origin}'/>"
        for _, mark, x, y, _ in sorted(placements, key=lambda each: each.layer)
    )
    return f"<svg viewBox='0 0 {page.width} {page.height}' aria-hidden='true'><defs>{svg}</defs>{''.join(uses)}</svg>"


def _compact(svg: str) -> str:
    svg = re.sub(r"(?<=\d\d\.\d\d)\d+", "", " ".join(svg.split()))
    return svg.replace("> <", "><").replace("xlink:href", "href").replace("DejaVuSans", "g").replace('"', "'")
