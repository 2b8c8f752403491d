"""The look options, which say how a search is drawn. Each is declared here alone: its default, check and flag."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral
from typing import Any, NamedTuple, Self

from minimax_viz.canvas.theme import THEMES, Theme
from minimax_viz.errors import InputError, unknown, whole_number, yes_or_no
from minimax_viz.games.numbers import plain_number
from minimax_viz.words import quote

VIEWS = ("auto", "tree", "path")
SMALLEST_SIDE, LARGEST_SIDE = 100, 8192
SHORTEST_STEP, LONGEST_STEP = 0.02, 60


class Option(NamedTuple):
    """What an option takes."""

    check: Callable[[str, Any], Any]
    """Given the option's name and a user's value, it returns the value to use, or raises an `InputError`."""
    flag_type: type
    """What its flag takes on the command line."""
    help: str


def _option(default: object, check: Callable[[str, Any], Any], flag_type: type, help: str) -> Any:
    return field(default=default, metadata={"option": Option(check, flag_type, help)})


def _switch(default: bool | None, help: str) -> Any:
    return _option(default, yes_or_no, bool, help)


def _one_of(name: str, given: object, known: Iterable[str]) -> str:
    if not isinstance(given, str) or given.lower() not in known:
        raise unknown(name, given, known)
    return given.lower()


def _theme(name: str, given: object) -> Theme:
    return given if isinstance(given, Theme) else THEMES[_one_of(name, given, THEMES)]


def _resolution(name: str, given: Any) -> tuple[int, int]:
    sides = list(given) if isinstance(given, Iterable) else []
    if len(sides) != 2 or not all(isinstance(s, Integral) and SMALLEST_SIDE <= int(s) <= LARGEST_SIDE for s in sides):
        raise InputError(
            f"{name} must be a width and a height in pixels, each from {SMALLEST_SIDE} to {LARGEST_SIDE}, "
            f"as in (1280, 720); not {quote(given)}."
        )
    return int(sides[0]), int(sides[1])


def _title(name: str, given: object) -> str:
    return "" if given is False else str(given)


def _view(name: str, given: object) -> str:
    return _one_of(name, given, VIEWS)


def _levels(name: str, given: object) -> int:
    return whole_number(name, given, 0)


def _node(name: str, given: object) -> object:
    """Only a search knows its nodes, so this one is checked when the story looks it up."""
    return given


def _seconds(name: str, given: object) -> float:
    seconds = plain_number(given)
    if seconds is None or not SHORTEST_STEP <= seconds <= LONGEST_STEP:
        raise InputError(f"{name} must be a number from {SHORTEST_STEP} to {LONGEST_STEP}, not {quote(given)}.")
    return seconds


@dataclass(frozen=True)
class Look:
    """Checked options. One that is None is left to the picture to decide."""

    theme: Theme | None = _option(None, _theme, str, "light, dark or print.")
    resolution: tuple[int, int] = _option((1280, 720), _resolution, str, "In pixels; by default 1280x720.")
    title: str | None = _option(None, _title, str, "The heading of the picture.")
    captions: bool = _switch(True, "Explain each step.")
    code: bool | None = _switch(None, "Show the pseudocode.")
    boards: bool | None = _switch(None, "Draw positions in the nodes.")
    numbers: bool = _switch(False, "Number the nodes in the order visited.")
    grow: bool = _switch(False, "Let nodes appear as they are visited.")
    view: str = _option("auto", _view, str, "auto, tree or path.")
    levels: int | None = _option(None, _levels, int, "Fold what is more than this far below the root.")
    root: object = _option((), _node, str, "Show one subtree: a name, or an id such as 1,0.")
    seconds_per_step: float | None = _option(None, _seconds, float, "The pace of an animation.")
    motion: bool = _switch(True, "Let values glide up the edges.")
    loop: bool | None = _switch(None, "Start again after the last step.")

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> Self:
        """The look that a user's keywords ask for. None stands for the default."""
        for name in keywords:
            if name not in OPTIONS:
                raise unknown("option", name, OPTIONS)
        return cls(**{name: OPTIONS[name].check(name, given) for name, given in keywords.items() if given is not None})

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


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Look)}
