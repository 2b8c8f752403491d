"""GIF: the animation, written frame by frame so that its length costs no memory."""

import struct
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from minimax_viz.export.animation import shots
from minimax_viz.export.gif_palette import UNCHANGED, Palette
from minimax_viz.files import replacing
from minimax_viz.progress import counted
from minimax_viz.render.compositor import Compositor, Patch
from minimax_viz.render.painter import own_settings
from minimax_viz.scenes.scene import Scene

LOOP_FOREVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
SHORTEST_DELAY = 2
"""In hundredths of a second. Browsers stretch anything shorter to a tenth."""


def write(scene: Scene, path: Path, step: object) -> float:
    """Save the scene's beats, or those that `step` asks for, and return how many seconds they last."""
    slots, look = scene.schedule(step), scene.look
    with replacing(path) as file, own_settings(), counted(scene.frames(slots), path.name, len(slots)) as frames:
        compositor = Compositor(scene.page)
        gif = GifStream(file, look.resolution, Palette(scene.page.palette, scene.colors), loop=look.loop is not False)
        for placements, seconds in shots(frames):
            gif.add(compositor.show(placements), seconds)
        gif.end()
    return gif.hundredths / 100


class GifStream:
    """A GIF89a file in which each frame holds only the pixels that differ from the one before."""

    def __init__(self, file: IO[bytes], size: tuple[int, int], colors: Palette, loop: bool) -> None:
        self.file, self.colors = file, colors
        self.hundredths = 0
        """How long the frames so far last."""
        self.screen = np.full(size[::-1], UNCHANGED, dtype=np.uint8)
        file.write(b"GIF89a" + struct.pack("<HHBBB", *size, 0xF7, 0, 0) + colors.table)
        if loop:
            file.write(LOOP_FOREVER)

    def add(self, patches: Sequence[Patch], seconds: float) -> None:
        """Append a frame."""
        left, top = min((p.x for p in patches), default=0), min((p.y for p in patches), default=0)
        right = max((p.x + p.image.width for p in patches), default=1)
        bottom = max((p.y + p.image.height for p in patches), default=1)
        pixels = np.full((bottom - top, right - left), UNCHANGED, dtype=np.uint8)
        for image, x, y in patches:
            new, old = self.colors.index(image), self.screen[y : y + image.height, x : x + image.width]
            np.copyto(pixels[y - top :, x - left :][: image.height, : image.width], new, where=new != old)
            old[:] = new
        delay = max(SHORTEST_DELAY, round(seconds * 100))
        self.hundredths += delay
        keep_and_see_through = 0b101
        self.file.write(b"!\xf9\x04" + struct.pack("<BHBB", keep_and_see_through, delay, UNCHANGED, 0))
        self.file.write(b"," + struct.pack("<HHHHB", left, top, right - left, bottom - top, 0) + self._compress(pixels))

    def end(self) -> None:
        """Close the stream."""
        self.file.write(b";")

    def _compress(self, pixels: NDArray[np.uint8]) -> bytes:
        """The LZW data of a frame: let Pillow save it as a GIF of its own, and cut the rest away."""
        image = Image.frombuffer("P", pixels.shape[::-1], pixels.data, "raw", "P", 0, 1)  # type: ignore[arg-type,unused-ignore]
        image.putpalette(self.colors.table)
        image.save(buffer := BytesIO(), "GIF", optimize=False, interlace=False)
        data = buffer.getvalue()
        descriptor = data.index(b",\0\0\0\0", 13 + len(self.colors.table))
        return data[descriptor + 10 : -1]
