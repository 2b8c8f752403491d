"""Finds the fonts for a text, measures it and breaks it to fit, before anything is drawn."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple
from unicodedata import bidirectional, category

import matplotlib
from matplotlib import font_manager, ft2font
from matplotlib.font_manager import FontEntry
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from minimax_viz.draw.marks import Label, Placement
from minimax_viz.errors import InputError
from minimax_viz.words import printable, quote

SANS, MONO = "DejaVu Sans", "DejaVu Sans Mono"
"""These come with matplotlib, so pictures look the same on every machine."""
MONO_FAMILIES = (MONO, SANS)

MONO_WIDTH = 0.602
"""The width of every character of the fixed-width font, at size 1."""

SMALLEST = 14
"""No text is smaller than this, in units."""

BOX = "□"
"""It is drawn in place of a character that no font has."""

PIECE = re.compile(r"[0-9] *|[^0-9 ]+ *| +")
"""A digit or a word, with any spaces after it."""

RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}
"""Unicode's classes of the characters that turn the direction of a line."""

SHAPED = {"Lo", "Lm", "Mn", "Mc", "Me", "Cf"}
"""Unicode's categories of the characters that may change their form or place with their neighbours."""

EM = 100
"""The size at which characters are measured."""


class Typeface:
    """The theme's font family, with DejaVu and then any installed font for whatever it lacks."""

    def __init__(self, family: str) -> None:
        if not _is_installed(family):
            raise InputError(f"The theme's font {family!r} is not installed. Use one that is, such as {SANS!r}.")
        self.family = family
        self._families = (SANS,) if family == SANS else (family, SANS)
        self._warned = False

    def families(self, mono: bool) -> tuple[str, ...]:
        """The families to take each character from, in order of preference."""
        return MONO_FAMILIES if mono else self._families

    def drawable(self, label: Label) -> tuple[Label, tuple[str, ...]]:
        """A label with a box for each character that no font has, and the families that it needs."""
        if matplotlib.__version_info__ < (3, 11) and _has_right_to_left(label.text):
            label = label._replace(text=_as_seen(label.text))
        return self._with_fonts(label)

    def _with_fonts(self, label: Label) -> tuple[Label, tuple[str, ...]]:
        families = self.families(label.mono)
        if label.text.isascii():
            return label, families
        advances = _advances(families, label.bold)
        fallbacks = {each: _family_with(each, label.bold) for each in label.text if advances.is_lacking(each)}
        stand_ins = {ord(each): _stand_in(each) for each, family in fallbacks.items() if family is None}
        if any(_family_with(chr(code), False) for code in stand_ins):  # Some characters come in no bold.
            return self._with_fonts(label._replace(bold=False))
        if any(stand_ins.values()) and not self._warned:
            self._warned = True
            warnings.warn(
                f"No installed font has every character of {quote(label.text)}, so {BOX} stands in. "
                "Install a font for that script, such as one of Google's Noto fonts.",
                stacklevel=1,
            )
        families = tuple(dict.fromkeys((*families, *filter(None, fallbacks.values()))))
        return label._replace(text=label.text.translate(stand_ins)), families

    def width(self, text: str, size: float, bold: bool = False, mono: bool = False) -> float:
        """How wide a line of text is, leaving kerning aside."""
        return size * _width(self.families(mono), bold, text)

    def pieces(self, placement: Placement) -> Iterator[Placement]:
        """Split a sentence into its words and digits, which recur, so that each needs painting only once.

        Any other mark stays whole. So does right-to-left text, whose words are not drawn in their stored order.
        """
        label = placement.mark
        if not (isinstance(label, Label) and label.prose) or _has_right_to_left(label.text):
            yield placement
            return
        families = self.families(label.mono)
        x = 0.0
        for piece in PIECE.findall(label.text):
            if word := piece.strip(" "):
                yield placement._replace(mark=label._replace(text=word), x=placement.x + x * label.size)
            x += _kerned_width(families, label.bold, piece)

    def shorten(self, text: str, width: float, size: float, bold: bool = False) -> str:
        """The text, or as much of it as fits with an ellipsis."""
        if self.width(text, size, bold) <= width:
            return text
        room = width - self.width("…", size, bold)
        kept = 0
        for character in text:
            room -= self.width(character, size, bold)
            if room < 0:
                break
            kept += 1
        return text[:kept].rstrip() + "…"

    def wrap(self, text: str, width: float, size: float, lines: int, bold: bool = False, joint: str = " ") -> list[str]:
        """The text in at most so many lines, broken only where it has `joint`. A line that is too long is shortened."""
        done: list[str] = []
        for word in text.split(joint):
            if done and (len(done) == lines or self.width(done[-1] + joint + word, size, bold) <= width):
                done[-1] += joint + word
            else:
                done.append(word)
        return [self.shorten(line, width, size, bold) for line in done]

    def flow(self, text: str, width: float, size: float) -> list[str]:
        """All of a text, in as many lines as it takes. Its own line breaks are kept."""
        lines: list[str] = []
        for paragraph in text.strip().expandtabs(4).splitlines():
            lines.append("")
            for word in printable(paragraph).split(" "):
                is_too_long = self.width(word, size) > width  # As a sentence of Chinese is, which has no spaces.
                for piece in [*word, " "] if is_too_long else [f"{word} "]:
                    if self.width((lines[-1] + piece).rstrip(" "), size) > width:
                        lines.append("")
                    lines[-1] += piece
        return [line.rstrip(" ") for line in lines]


# The widths of characters


class _Advances(dict[str, float]):
    """The width of each character at size 1, looked up when it is first needed."""

    def __init__(self, families: tuple[str, ...], bold: bool) -> None:
        self.bold = bold
        self.files = [font_file(family, bold) for family in families]
        self.file_with = cache(self._find_file_with)

    def is_lacking(self, character: str) -> bool:
        """Whether none of these families has a character."""
        return self.file_with(character) is None

    def _find_file_with(self, character: str) -> str | None:
        for file in self.files:
            if font_manager.get_font(file).get_char_index(ord(character)):
                return file
        return None

    def __missing__(self, character: str) -> float:
        self[character] = self._measure(character)
        return self[character]

    def _measure(self, character: str) -> float:
        file = self.file_with(character)
        for bold in (self.bold, False):
            if file is None and (family := _family_with(character, bold)):
                file = font_file(family, bold)
        if file is None:
            return sum(self[each] for each in _stand_in(character))
        glyph = _font_at_em(file).load_char(ord(character), ft2font.LoadFlags.NO_HINTING)
        return glyph.linearHoriAdvance / 65536 / EM  # FreeType counts this in 65536ths.


def _font_at_em(*files: str) -> ft2font.FT2Font:
    """A font with any fallbacks, set to the size `EM`."""
    font = font_manager.get_font(files)
    font.set_size(EM, 72)
    return font


def _stand_in(character: str) -> str:
    """What is drawn for a character that no font has. One that is invisible anyway needs nothing."""
    return "" if category(character) in ("Cf", "Mn") else BOX


_advances = cache(_Advances)


@lru_cache(maxsize=4096)
def _width(families: tuple[str, ...], bold: bool, text: str) -> float:
    return sum(map(_advances(families, bold).__getitem__, text))


@lru_cache(maxsize=4096)
def _kerned_width(families: tuple[str, ...], bold: bool, text: str) -> float:
    font = _font_at_em(font_file(families[0], bold))
    glyphs = [font.get_char_index(ord(character)) for character in text]
    kerning = sum(font.get_kerning(left, right, ft2font.Kerning.UNFITTED) for left, right in pairwise(glyphs))
    return _width(families, bold, text) + kerning / 64 / EM  # FreeType counts kerning in 64ths.


# The outlines of characters


class Glyph(NamedTuple):
    """A shape from a font, at its place in a line of text."""

    name: str
    outline: Path
    x: float
    y: float


def set_in_glyphs(text: str, families: tuple[str, ...], bold: bool) -> tuple[list[Glyph], float]:
    """A line of text at the size `EM`: its glyphs, and its width. Shaping is slow, so plain text goes by characters."""
    if _has_right_to_left(text) or not SHAPED.isdisjoint(map(category, text)):
        return _shaped(text, families, bold)
    glyphs, x = [], 0.0
    for character, following in zip_longest(text, text[1:], fillvalue=""):
        file = _advances(families, bold).file_with(character)
        if file and not character.isspace():
            glyphs.append(Glyph(f"{character} of {file}", _outline(character, file), x, 0))
        x += EM * (_kerned_width(families, bold, character + following) - _width(families, bold, following))
    return glyphs, x


@cache
def _outline(character: str, file: str) -> Path:
    font = _font_at_em(file)
    font.load_char(ord(character), ft2font.LoadFlags.NO_HINTING)
    return Path(*font.get_path())


def _shaped(text: str, families: tuple[str, ...], bold: bool) -> tuple[list[Glyph], float]:
    """The glyphs and the width of a text, as matplotlib sets it."""
    font = _font_at_em(*(font_file(family, bold) for family in families))
    places, outlines, _ = text_to_path.get_glyphs_with_font(font, text)
    glyphs = [Glyph(name, Path(*outlines[name]), x, y) for name, x, y, _ in places if len(outlines[name][0])]
    font.set_text(text, flags=ft2font.LoadFlags.NO_HINTING)
    return glyphs, font.get_width_height()[0] / 64  # FreeType counts this in 64ths.


# Right-to-left text


def _has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(character) in RIGHT_TO_LEFT for character in text)


@lru_cache(maxsize=4096)
def _as_seen(text: str) -> str:
    """A line from left to right, with Arabic's letters joined. Before 3.11, matplotlib draws it as it is stored."""
    from arabic_reshaper import ArabicReshaper
    from bidi.algorithm import get_display

    as_written = {"delete_harakat": False, "shift_harakat_position": True, "ARABIC LIGATURE ALLAH": False}
    without_isolates = re.sub("[\u2066-\u2069]", "", text)  # python-bidi does not take these invisible marks.
    return str(get_display(ArabicReshaper(as_written).reshape(without_isolates)))


# Installed fonts, for the characters that DejaVu lacks


UNUSABLE_FAMILIES = ("DejaVu Sans ", "DejaVu Serif ", "Last Resort", "LastResort", "cm", "STIXNon")
"""How their names begin. Last Resort has only placeholders, and TeX's fonts put symbols where letters belong."""


@cache
def is_truetype(family: str, bold: bool) -> bool:
    """Whether a font has TrueType outlines. Most .otf files, and Noto's CJK fonts, have CFF outlines instead."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file(family, bold), fontNumber=0, lazy=True) as font:
        return "glyf" in font


@cache
def _family_with(character: str, bold: bool) -> str | None:
    """The plainest installed family that has a character, if any does."""
    for family in _families():
        with suppress(OSError, RuntimeError, ValueError):  # Some, such as colour emoji, cannot be drawn.
            font = font_manager.get_font(font_file(family, bold))
            if font.get_char_index(ord(character)):
                font.load_char(ord(character))
                return family
    return None


@cache
def font_file(family: str, bold: bool) -> str:
    """The file of one family's font."""
    return font_manager.findfont(font_manager.FontProperties(family=[family], weight=_nearest_weight(family, bold)))


@cache
def _nearest_weight(family: str, bold: bool) -> int:
    """The family's nearest weight. Asking matplotlib for one that is missing would earn a complaint."""
    weights = [_weight_of(entry) for entry in font_manager.fontManager.ttflist if entry.name.lower() == family.lower()]
    return min(weights, key=lambda each: abs(each - (700 if bold else 400)), default=400)


def _weight_of(entry: FontEntry) -> int:
    return int(font_manager.weight_dict.get(str(entry.weight), entry.weight))


def _is_installed(family: str) -> bool:
    """Whether there is a font of this family, even one that came after matplotlib made its list."""
    if _is_listed(family):
        return True
    _add_new_fonts()
    return _is_listed(family)


def _is_listed(family: str) -> bool:
    return family.lower() in map(str.lower, font_manager.get_font_names())


def _add_new_fonts() -> None:
    """Tell matplotlib of the fonts that were installed since it made its list, which it does only on its first run."""
    manager = font_manager.fontManager
    for file in sorted(set(font_manager.findSystemFonts()) - {entry.fname for entry in manager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(file)


@cache
def _families() -> list[str]:
    """The installed families to try for a missing character, with the sans-serif ones first."""
    _add_new_fonts()
    names = {entry.name for entry in font_manager.fontManager.ttflist if not entry.name.startswith(UNUSABLE_FAMILIES)}
    return sorted(names, key=lambda name: ("Sans" not in name, "Mono" in name, name))
