"""Finds an installed font for a character that DejaVu lacks."""

from contextlib import suppress
from functools import cache

from matplotlib import font_manager
from matplotlib.font_manager import FontEntry

NO_HELP = ("DejaVu Sans ", "DejaVu Serif ", "Last Resort", "LastResort", "cm", "STIXNon")
"""Last Resort has a placeholder for everything, and TeX's fonts put symbols where letters belong."""


@cache
def family_with(character: str, bold: bool) -> str | None:
    """The plainest installed family that has a character, if any does."""
    for family in _families():
        with suppress(OSError, RuntimeError, ValueError):  # Some, such as colour emoji, cannot be drawn.
            font = font_manager.get_font(font_file(family, bold))
            if font.get_char_index(ord(character)):
                font.load_char(ord(character))
                return family
    return None


def font_file(family: str, bold: bool) -> str:
    """The file of one family's font."""
    return font_manager.findfont(font_manager.FontProperties(family=[family], weight=weight(family, bold)))


@cache
def weight(family: str, bold: bool) -> int:
    """The family's nearest weight. Asking matplotlib for one that is missing would earn a complaint."""
    weights = [_weight(entry) for entry in font_manager.fontManager.ttflist if entry.name.lower() == family.lower()]
    return min(weights, key=lambda each: abs(each - (700 if bold else 400)), default=400)


def _weight(entry: FontEntry) -> int:
    return int(font_manager.weight_dict.get(str(entry.weight), entry.weight))


@cache
def _families() -> list[str]:
    """Sans-serif families first. matplotlib's list is as old as its first run, so newer fonts are added."""
    manager = font_manager.fontManager
    for file in sorted(set(font_manager.findSystemFonts()) - {entry.fname for entry in manager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(file)
    names = {entry.name for entry in manager.ttflist if not entry.name.startswith(NO_HELP)}
    return sorted(names, key=lambda name: ("Sans" not in name, "Mono" in name, name))
