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


def is_installed(family: str) -> bool:
    """Whether there is a font of this family, even one that came after matplotlib made its list."""
    if _is_listed(family):
        return True
    _add_new_fonts()
    return _is_listed(family)


def _is_listed(family: str) -> bool:
    return family.lower() in map(str.lower, font_manager.get_font_names())


@cache
def is_truetype(family: str, bold: bool) -> bool:
    """Whether a font has TrueType outlines. Most .otf files, and Noto's CJK fonts, have CFF outlines instead."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file(family, bold), fontNumber=0, lazy=True) as font:
        return "glyf" in font


def _add_new_fonts() -> None:
    """matplotlib's list of fonts is as old as its first run."""
    manager = font_manager.fontManager
    for file in sorted(set(font_manager.findSystemFonts()) - {entry.fname for entry in manager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(file)


@cache
def _families() -> list[str]:
    """Sans-serif families first."""
    _add_new_fonts()
    names = {entry.name for entry in font_manager.fontManager.ttflist if not entry.name.startswith(NO_HELP)}
    return sorted(names, key=lambda name: ("Sans" not in name, "Mono" in name, name))
