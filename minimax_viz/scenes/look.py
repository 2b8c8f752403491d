"""The options that say how a search is drawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, Self, TypedDict

from minimax_viz.canvas.theme import THEMES, Theme
from minimax_viz.errors import InputError, unknown, whole_number, yes_or_no
from minimax_viz.games.numbers import plain_number
from minimax_viz.words import quote

VIEWS = ("auto", "tree", "path")
SMALLEST_SIDE, LARGEST_SIDE = 100, 8192


class LookOptions(TypedDict, total=False):
    """The keywords of `plot`, `show` and `save`. None stands for the default."""

    theme: str | Theme | None
    resolution: tuple[int, int] | None
    title: str | None
    captions: bool | None
    code: bool | None
    boards: bool | None
    numbers: bool | None
    grow: bool | None
    view: str | None
    levels: int | None
    root: tuple[int, ...] | str | None
    seconds_per_step: float | None
    motion: bool | None
    loop: bool | None


@dataclass(frozen=True)
class Look:
    """Checked options. One that is None is left to the picture to decide."""

    theme: Theme | None = None
    resolution: tuple[int, int] = (1280, 720)
    title: str | None = None
    captions: bool = True
    code: bool | None = None
    boards: bool | None = None
    numbers: bool = False
    grow: bool = False
    view: str = "auto"
    levels: int | None = None
    root: object = ()
    seconds_per_step: float | None = None
    motion: bool = True
    loop: bool | None = None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        """The look that a user's keywords ask for."""
        known = [field.name for field in fields(cls)]
        for name in options:
            if name not in known:
                raise unknown("option", name, known)
        return cls(**{name: _check(name, given) for name, given in options.items() if given is not None})

    @property
    def colors(self) -> Theme:
        """The theme to draw in."""
        return self.theme or THEMES["light"]

    @property
    def seconds(self) -> float:
        """How long a step lasts: longer if there is a caption to read."""
        return self.seconds_per_step or (2.0 if self.captions else 1.0)

    @property
    def glide_seconds(self) -> float:
        """How much of a step a value spends on its way up."""
        return min(0.6, 0.4 * self.seconds) if self.motion else 0.0

    @property
    def hold_seconds(self) -> float:
        """How long the last frame stays."""
        return max(4.0, 2.5 * self.seconds)


def _check(name: str, given: Any) -> Any:
    match name:
        case "theme":
            return given if isinstance(given, Theme) else THEMES[_choice(name, given, THEMES)]
        case "view":
            return _choice(name, given, VIEWS)
        case "resolution":
            return _resolution(given)
        case "levels":
            return whole_number(name, given, 0)
        case "seconds_per_step":
            if (seconds := plain_number(given)) is None or not 0.02 <= seconds <= 60:
                raise InputError(f"seconds_per_step must be a number from 0.02 to 60, not {quote(given)}.")
            return seconds
        case "title":
            return "" if given is False else str(given)
        case "root":
            return given
    return yes_or_no(name, given)


def _choice(name: str, given: object, known: Iterable[str]) -> str:
    if not isinstance(given, str) or given.lower() not in known:
        raise unknown(name, given, known)
    return given.lower()


def _resolution(given: Any) -> tuple[int, int]:
    sides = list(given) if isinstance(given, Iterable) else []
    if len(sides) != 2 or not all(isinstance(s, Integral) and SMALLEST_SIDE <= int(s) <= LARGEST_SIDE for s in sides):
        raise InputError(
            f"resolution must be a width and a height in pixels, each from {SMALLEST_SIDE} to {LARGEST_SIDE}, "
            f"as in (1280, 720); not {quote(given)}."
        )
    return int(sides[0]), int(sides[1])
