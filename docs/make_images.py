"""Draws every picture of the README and the docs again: `python docs/make_images.py`.

It runs the Python of `gallery.md` and `recipes.md`, so a picture and the call beside it cannot disagree.
"""

import re
from contextlib import chdir
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

DOCS = Path(__file__).resolve().parent
COLOURS = 64


def with_few_colours(png: Path | BytesIO) -> bytes:
    """A PNG in a small palette, which takes a fraction of the bytes.

    Each colour picked is the one that is most missed so far. Pillow's own methods would tint the pale panels.
    """
    with Image.open(png) as image:
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        red, green, blue = np.asarray(on_white.convert("RGB"), int).transpose(2, 0, 1)
    codes, pixels, counts = np.unique(red << 16 | green << 8 | blue, return_inverse=True, return_counts=True)
    colours = codes[:, None] >> [16, 8, 0] & 255
    palette, errors, missed = [], [], counts
    while len(palette) < COLOURS and missed.any():
        palette.append(colours[missed.argmax()])
        errors.append(((colours - palette[-1]) ** 2).sum(axis=1))
        missed = counts * np.min(errors, axis=0)
    small = Image.fromarray(np.argmin(errors, axis=0).astype(np.uint8)[pixels].reshape(red.shape))
    small.putpalette(np.ravel(palette).tolist())
    small.save(buffer := BytesIO(), "PNG", optimize=True)
    return buffer.getvalue()


def main() -> None:
    """Write the pictures."""
    for page in ("gallery.md", "recipes.md"):
        calls = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
        with chdir(DOCS / "images"):
            exec("\n".join(calls), {})
    for path in (DOCS / "images").glob("*.pdf"):  # A page can show only the PNG that is made beside it.
        path.unlink()
    for path in (DOCS / "images").glob("*.png"):
        path.write_bytes(with_few_colours(path))


if __name__ == "__main__":
    main()
