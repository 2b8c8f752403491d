"""Themes, and the named colours that follow from one."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from minimax_viz.errors import InputError
from minimax_viz.words import quote

Color = Any
"""Anything that matplotlib takes for a colour."""

PLAYER_COLORS = 8
"""How many players have a colour in the palette. A theme that gives fewer repeats them."""

_COLOR_FIELDS = ("background", "ink", "muted", "max", "min", "chance", "highlight")


@dataclass(frozen=True, kw_only=True)
class Theme:
    """The colours and font of a picture. Whatever is left out comes from the light theme."""

    background: Color = "#ffffff"
    ink: Color = "#1a2230"
    muted: Color = "#566074"
    max: Color = "#0062a3"
    min: Color = "#b34300"
    chance: Color = "#1d7048"
    highlight: Color = "#ffc629"
    players: tuple[Color, ...] = ("#0062a3", "#b34300", "#1d7048", "#8a3a9e", "#7a5c00", "#a62a55")
    font: str = "DejaVu Sans"

    def __post_init__(self) -> None:
        if not isinstance(self.players, tuple | list) or not self.players:
            raise InputError(f"A theme's players must be a tuple of colours, not {quote(self.players)}.")
        if not isinstance(self.font, str):
            raise InputError(f"A theme's font must be the name of a font family, not {quote(self.font)}.")
        object.__setattr__(self, "players", tuple(map(_frozen, self.players)))
        for field in _COLOR_FIELDS:
            object.__setattr__(self, field, _frozen(getattr(self, field)))


def _frozen(color: Color) -> Color:
    """A colour that can be hashed: a list or a NumPy array becomes a tuple."""
    return tuple(color) if isinstance(color, list) or hasattr(color, "tolist") else color


THEMES = {
    "light": Theme(),
    "dark": Theme(
        background="#14181f",
        ink="#eef1f6",
        muted="#a9b3c4",
        max="#6dbcf5",
        min="#ffa064",
        chance="#6fd3a0",
        highlight="#e0ac14",
        players=("#6dbcf5", "#ffa064", "#6fd3a0", "#dba3ee", "#d9c463", "#ff9ab8"),
    ),
    "print": Theme(
        ink="#000000",
        muted="#4d4d4d",
        max="#000000",
        min="#000000",
        chance="#000000",
        highlight="#bdbdbd",
        players=("#000000",),
    ),
}


# The named colours of a theme


@cache
def palette(theme: Theme) -> dict[str, str]:
    """The colour, as `#rrggbb`, of every name that a mark may use.

    A colour of the theme, such as "max", brings four more: a faint "max-tint", a "max-solid" to fill shapes with,
    and "on-max" and "on-max-solid" for text that stands on those.
    A grey theme is meant for paper, so its fills are pale.
    """
    colors = _own_colors(theme)
    grey = is_grey(theme)
    background, ink, muted = colors["background"], colors["ink"], colors["muted"]
    for name in colors.keys() - {"background"}:
        tint, solid = _strengths(name, grey)
        colors[f"{name}-tint"] = mix(background, colors[name], tint)
        colors[f"{name}-solid"] = mix(background, colors[name], solid)
        for fill in (name, f"{name}-solid"):
            colors[f"on-{fill}"] = max((background, ink), key=lambda text: contrast(text, colors[fill]))
    colors["panel"] = mix(background, muted, 0.05 if grey else 0.08)
    colors["faint"] = mix(background, muted, 0.5)
    colors["dim"] = mix(background, muted, 0.88)
    return dict(sorted(colors.items()))


@cache
def is_grey(theme: Theme) -> bool:
    """Whether a theme has no colour at all."""
    return all(len(set(channels(color))) == 1 for color in _own_colors(theme).values())


def has_no_background(theme: Theme) -> bool:
    """Whether a theme's background is "none", or another colour that is wholly transparent."""
    from matplotlib.colors import is_color_like, to_rgba

    return is_color_like(theme.background) and to_rgba(theme.background)[3] == 0


def web_palettes(chosen: Theme | None = None) -> dict[str, dict[str, str]]:
    """The palettes for a light web page and a dark one. A theme that was chosen serves for both."""
    return {name: palette(chosen or THEMES[name]) for name in ("light", "dark")}


def _strengths(name: str, grey: bool) -> tuple[float, float]:
    """How much of a colour is mixed into the background for its tint, and for its solid fill."""
    if name == "highlight":
        return (0.5, 1) if grey else (0.26, 1)
    return (0, 0.17) if grey else (0.11, 1)


def _own_colors(theme: Theme) -> dict[str, str]:
    given = {field: getattr(theme, field) for field in _COLOR_FIELDS}
    given |= {f"player{index}": theme.players[index % len(theme.players)] for index in range(PLAYER_COLORS)}
    colors = {name: _hex(name, color) for name, color in given.items()}
    if has_no_background(theme):  # Tints still need a background to be mixed with. Take the one that suits the ink.
        grounds = (THEMES["light"].background, THEMES["dark"].background)
        colors["background"] = max(grounds, key=lambda ground: contrast(ground, colors["ink"]))
    return colors


def _hex(name: str, color: Color) -> str:
    from matplotlib.colors import to_hex

    try:
        return to_hex(color)
    except (ValueError, TypeError):
        raise InputError(f"The theme's {name} is {quote(color)}. Use a colour such as 'navy' or '#003366'.") from None


# Arithmetic on colours


def channels(color: str) -> tuple[int, ...]:
    """The red, green and blue of `#rrggbb`."""
    return tuple(bytes.fromhex(color[1:]))


def mix(base: str, other: str, share: float) -> str:
    """The colour that is `share` of the way from `base` to `other`."""
    pairs = zip(channels(base), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def luminance(color: str) -> float:
    """How bright a colour is as WCAG defines it, from 0 to 1."""
    red, green, blue = map(_linear, channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    """The contrast ratio of two colours as WCAG defines it, from 1 to 21."""
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _linear(channel: int) -> float:
    """The amount of light, from 0 to 1, that an sRGB channel from 0 to 255 stands for."""
    if channel <= 10:
        return channel / 3294.6
    return float(((channel / 255 + 0.055) / 1.055) ** 2.4)
