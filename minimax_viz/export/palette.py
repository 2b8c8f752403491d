"""Pictures in 256 colours, for GIFs and small PNGs: the theme's own, and the blends that smooth edges need."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from itertools import combinations
from mmap import mmap

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from minimax_viz.draw.frame import Frame
from minimax_viz.draw.painter import own_settings
from minimax_viz.draw.sprites import Compositor
from minimax_viz.draw.theme import channels, mix
from minimax_viz.scenes.scene import Scene

UNCHANGED = 0
"""The transparent index, for a pixel that stays as it was."""


class Palette:
    """A fixed palette, which is far quicker than choosing one for each frame, and never flickers."""

    def __init__(self, colors: Mapping[str, str], others: Sequence[str] = ()) -> None:
        blends = _blends(colors, others)
        entries = list(dict.fromkeys([*colors.values(), *others, *blends]))[:255]
        self._entries = np.array([channels(entry) for entry in entries], dtype=np.int32)
        self.table = bytes([*channels(colors["background"]), *self._entries.ravel().tolist()]).ljust(768, b"\0")
        # The index of every colour met so far, by 0xBBGGRR. In an mmap, the parts that are never touched cost nothing.
        self._known = np.frombuffer(mmap(-1, 1 << 24), dtype=np.uint8)
        self._known[self._entries @ (1, 1 << 8, 1 << 16)] = range(1, len(entries) + 1)  # Index 0 is `UNCHANGED`.

    def index(self, image: Image.Image) -> NDArray[np.uint8]:
        """The nearest entry for each pixel of an RGB image. For speed, each pixel is read as one number."""
        pixels = np.frombuffer(image.tobytes("raw", "RGBX"), dtype="<u4") & 0xFFFFFF
        indexes: NDArray[np.uint8] = self._known.take(pixels)
        if not indexes.all():
            places = np.flatnonzero(indexes == UNCHANGED)
            new = np.unique(pixels[places])
            rgb = np.stack([new & 255, new >> 8 & 255, new >> 16], axis=1).astype(np.int32)
            # The squared distance to each entry, less a term that is the same for all entries.
            distances = (self._entries**2).sum(axis=1) - 2 * rgb @ self._entries.T
            self._known[new] = distances.argmin(axis=1) + 1
            indexes[places] = self._known[pixels[places]]
        return indexes.reshape(image.height, image.width)


def small_pngs(scene: Scene, frames: Iterable[Frame]) -> Iterator[tuple[Frame, bytes]]:
    """Each frame with its PNG. In 256 colours, that takes a third of the bytes in a notebook or a deck."""
    colors = Palette(scene.page.palette, scene.colors)
    compositor = Compositor(scene.page)
    screen = Image.new("P", scene.look.resolution)
    screen.putpalette(colors.table)
    for frame in frames:
        with own_settings():
            patches = compositor.show(frame.placements)
        for image, x, y in patches:
            screen.paste(Image.frombytes("P", image.size, colors.index(image).tobytes()), (x, y))
        buffer = BytesIO()
        screen.save(buffer, "PNG")
        yield frame, buffer.getvalue()


def _blends(colors: Mapping[str, str], others: Sequence[str]) -> list[str]:
    """The shades between each two colours that often meet at an edge, the most needed first."""
    background, ink, highlight = colors["background"], colors["ink"], colors["highlight"]
    roles = [colors["max"], colors["min"], colors["chance"]]
    players = [color for name, color in colors.items() if name.startswith("player") and name[-1].isdigit()]
    # A ramp is two colours, and the number of parts into which the way between them is divided.
    ramps = [(background, ink, 14), (background, colors["muted"], 6), (highlight, ink, 6), (background, highlight, 6)]
    ramps += [(colors["highlight-tint"], other, 5) for other in (ink, colors["max"], colors["min"])]
    ramps += [(background, role, 9) for role in roles]
    ramps += [(highlight, role, 3) for role in roles]
    ramps += [(background, player, 5) for player in players]
    ramps += [(one, other, 5) for one, other in combinations([background, *others, highlight], 2)]
    return [mix(one, other, part / parts) for one, other, parts in ramps for part in range(1, parts)]
