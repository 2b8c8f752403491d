"""PDF: a vector page for each beat, with real text."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO

from matplotlib.backends.backend_pdf import PdfPages

from minimax_viz.canvas.marks import Placement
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
    with replacing(path) as file, counted(scene.frames(slots), path.name, len(slots)) as frames:
        write_pages(file, scene.look.title or scene.title, scene.page, (frame.placements for frame in frames))


def write_pages(
    file: IO[bytes], title: str, page: Page, contents: Iterable[Iterable[Placement]], margin: float = 0
) -> None:
    """Write pages of one kind, one by one. Leaving the date out makes the same search give the same file."""
    with own_settings(), PdfPages(file, metadata={"Title": one_line(title), "CreationDate": None}) as pdf:
        paper = Paper(page, margin)
        for placements in contents:
            pdf.savefig(paper.showing(placements))
