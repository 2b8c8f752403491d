"""The 256 colours of a GIF: the theme's own, and the blends that smooth edges need."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from minimax_viz.canvas.theme import channels, mix

UNCHANGED = 0
"""The transparent index, for a pixel that stays as it was."""


class Palette:
    """A fixed palette, which is far quicker than choosing one for each frame, and never flickers."""

    def __init__(self, colors: Mapping[str, str], others: Sequence[str] = ()) -> None:
        background, ink, highlight = colors["background"], colors["ink"], colors["highlight"]
        roles = [colors[name] for name in ("max", "min", "chance")]
        ramps = [
            (background, ink, 14),
            (background, colors["muted"], 6),
            (highlight, ink, 6),
            (background, highlight, 6),
        ]
        ramps += [(colors["highlight-tint"], other, 5) for other in (ink, *roles[:2])]
        ramps += [(background, role, 9) for role in roles] + [(highlight, role, 3) for role in roles]
        ramps += [
            (background, color, 5) for name, color in colors.items() if name.startswith("player") and name[-1].isdigit()
        ]
        ramps += [(one, other, 5) for one, other in combinations([background, *others, highlight], 2)]
        blends = [mix(one, other, step / steps) for one, other, steps in ramps for step in range(1, steps)]
        entries = list(dict.fromkeys([*colors.values(), *others, *blends]))[:255]
        self._entries = np.array([channels(entry) for entry in entries], dtype=np.int32)
        self.table = bytes([*channels(background), *self._entries.ravel().tolist()]).ljust(768, b"\0")
        # The index of every colour met so far. Pages of this that are never touched take no memory.
        self._known = np.zeros(1 << 24, dtype=np.uint8)
        self._known[self._entries @ (1, 1 << 8, 1 << 16)] = range(1, len(entries) + 1)

    def index(self, image: Image.Image) -> NDArray[np.uint8]:
        """The nearest entry for each pixel of an RGB image."""
        pixels = np.frombuffer(image.tobytes("raw", "RGBX"), dtype="<u4") & 0xFFFFFF
        indexes: NDArray[np.uint8] = self._known.take(pixels)
        if not indexes.all():
            new = np.unique(pixels[indexes == UNCHANGED])
            rgb = np.stack([new & 255, new >> 8 & 255, new >> 16], axis=1).astype(np.int32)
            distances = (self._entries**2).sum(axis=1) - 2 * rgb @ self._entries.T
            self._known[new] = distances.argmin(axis=1) + 1
            indexes = self._known.take(pixels)
        return indexes.reshape(image.height, image.width)
