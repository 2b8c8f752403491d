"""Frames as PNGs in the GIF's 256 colours, which take a third of the bytes in a notebook or a deck."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from PIL import Image

from minimax_viz.canvas.frame import Frame
from minimax_viz.export.gif_palette import Palette
from minimax_viz.render.compositor import Compositor
from minimax_viz.render.painter import own_settings
from minimax_viz.scenes.scene import Scene


def small_pngs(scene: Scene, frames: Iterable[Frame]) -> Iterator[tuple[Frame, bytes]]:
    """Each frame with its PNG."""
    colors, compositor = Palette(scene.page.palette, scene.colors), Compositor(scene.page)
    screen = Image.new("P", scene.look.resolution)
    screen.putpalette(colors.table)
    for frame in frames:
        with own_settings():
            patches = compositor.show(frame.placements)
        for image, x, y in patches:
            screen.paste(Image.frombytes("P", image.size, colors.index(image).tobytes()), (x, y))
        screen.save(buffer := BytesIO(), "PNG")
        yield frame, buffer.getvalue()
