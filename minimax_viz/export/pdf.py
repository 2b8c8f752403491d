"""PDF: a vector page for each beat, with real text."""

from collections.abc import Sequence
from pathlib import Path
from typing import IO

import matplotlib
from matplotlib.backends.backend_pdf import PdfPages

from minimax_viz.canvas.font_fallback import is_truetype
from minimax_viz.canvas.marks import Label, Placement
from minimax_viz.canvas.page import Page
from minimax_viz.files import replacing
from minimax_viz.progress import counted
from minimax_viz.render.painter import own_settings
from minimax_viz.render.paper import Paper
from minimax_viz.scenes.scene import Scene
from minimax_viz.words import one_line


def write(scene: Scene, path: Path, step: object) -> None:
    """Save the scene's beats, or those that `step` asks for."""
    slots = scene.schedule(step)
    with replacing(path) as file:
        with counted(scene.frames(slots), path.name, len(slots)) as frames:
            contents = [frame.placements for frame in frames]
        write_pages(file, path.name, scene.look.title or scene.title, scene.page, contents)


def write_pages(
    file: IO[bytes], name: str, title: str, page: Page, contents: Sequence[Sequence[Placement]], margin: float = 0
) -> None:
    """Write pages of one kind, one by one. Leaving the date out makes the same search give the same file."""
    with own_settings(), counted(contents, name, len(contents), "pages") as pages:
        matplotlib.rcParams["pdf.fonttype"] = _font_type(page, contents)
        with PdfPages(file, metadata={"Title": one_line(title), "CreationDate": None}) as pdf:
            paper = Paper(page, margin)
            for placements in pages:
                pdf.savefig(paper.showing(placements))


def _font_type(page: Page, contents: Sequence[Sequence[Placement]]) -> int:
    """42, which embeds fonts as TrueType; or 3, if some are not. matplotlib would mislabel those (its issue 20870)."""
    labels = {each.mark for placements in contents for each in placements if isinstance(each.mark, Label)}
    for label, families in map(page.typeface.drawable, labels):
        if not all(is_truetype(family, label.bold) for family in families):
            return 3
    return 42
