"""The look options, which say how a search is drawn. Each is declared here alone: its default, check and flag."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from numbers import Integral
from typing import Any, NamedTuple, Self

from minimax_viz.captions.notation import BOUNDS, Style
from minimax_viz.draw.theme import THEMES, Theme, has_no_background
from minimax_viz.errors import InputError, one_of, unknown, whole_number, yes_or_no
from minimax_viz.games.numbers import plain_number
from minimax_viz.story.graph import FORMS
from minimax_viz.story.schedule import OwnCaptions
from minimax_viz.words import quote

VIEWS = ("auto", "tree", "path", "board")
SMALLEST_SIDE, LARGEST_SIDE = 100, 8192
SHORTEST_STEP, LONGEST_STEP = 0.02, 60
PACES = ("step", "leaf", "node", "level", "auto")
SHORTEST_DURATION, LONGEST_DURATION = 10, 600
NO_PSEUDOCODE = re.compile(r"|yes|no|true|false|\S+\.(txt|py|tex)", re.IGNORECASE)
"""Text that must have been meant as a switch, or as the name of a file."""


class Option(NamedTuple):
    """What an option takes."""

    check: Callable[[str, Any], Any]
    """Given the option's name and a user's value, it returns the value to use, or raises an `InputError`."""
    flag_type: Any
    """What its flag takes on the command line."""
    help: str


def _option(default: object, check: Callable[[str, Any], Any], flag_type: Any, help: str) -> Any:
    return field(default=default, metadata={"option": Option(check, flag_type, help)})


def _switch(default: bool | None, help: str) -> Any:
    return _option(default, yes_or_no, bool, help)


def _theme(name: str, given: object) -> Theme:
    return given if isinstance(given, Theme) else THEMES[one_of(name, given, THEMES)]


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
    return one_of(name, given, VIEWS)


def _shapes(name: str, given: object) -> str:
    return one_of(name, given, FORMS)


def _bounds(name: str, given: object) -> str:
    return one_of(name, given, BOUNDS)


def _code(name: str, given: object) -> str | bool:
    if isinstance(given, str) and not NO_PSEUDOCODE.fullmatch(given.strip()):
        return given
    if given not in (True, False):
        raise InputError(f"{name} must be True or False, or the text of your own pseudocode; not {quote(given)}.")
    return bool(given)


def _levels(name: str, given: object) -> int:
    return whole_number(name, given, 0)


def _node(name: str, given: object) -> object:
    """Only a search knows its nodes, so this one is checked when the story looks it up."""
    return given


def _seconds(name: str, given: object, least: float, most: float) -> float:
    seconds = plain_number(given)
    if seconds is None or not least <= seconds <= most:
        raise InputError(f"{name} must be a number from {least} to {most}, in seconds; not {quote(given)}.")
    return float(seconds)


def _seconds_per_step(name: str, given: object) -> float:
    return _seconds(name, given, SHORTEST_STEP, LONGEST_STEP)


def _duration(name: str, given: object) -> float:
    return _seconds(name, given, SHORTEST_DURATION, LONGEST_DURATION)


def _pace(name: str, given: object) -> str:
    return one_of(name, given, PACES)


def _pauses(name: str, given: object) -> dict[object, float]:
    """Only a scene knows its steps, so the keys are checked when it makes its schedule. So are those of captions."""
    if not isinstance(given, Mapping):
        raise InputError(f"{name} must give the seconds for each step, as in {{14: 8}}; not {quote(given)}.")
    return {
        step: _seconds(f"The pause at step {quote(step)}", seconds, SHORTEST_STEP, LONGEST_DURATION)
        for step, seconds in given.items()
    }


def _captions(name: str, given: object) -> object:
    if isinstance(given, Mapping) or callable(given):
        return given
    if given not in (True, False):
        raise InputError(f"{name} must be True or False, {{step: text}}, or a function of a step; not {quote(given)}.")
    return bool(given)


@dataclass(frozen=True)
class Look:
    """Checked options. One that is None is left to the picture to decide."""

    theme: Theme | None = _option(None, _theme, str, "light, dark or print.")
    resolution: tuple[int, int] = _option((1280, 720), _resolution, str, "In pixels; by default 1280x720.")
    title: str | None = _option(None, _title, str, "The heading of the picture.")
    captions: OwnCaptions | bool | None = _option(None, _captions, bool, "Explain each step.")
    code: str | bool | None = _option(None, _code, bool, "Show the pseudocode.")
    bare: bool = _switch(False, "Draw only the tree and its row labels.")
    transparent: bool | None = _switch(None, "Leave out the background of a .png, .svg or .pdf.")
    shapes: str = _option("triangles", _shapes, str, "triangles; or circles for MAX, with squares for MIN.")
    bounds: str = _option("signs", _bounds, str, "signs; or intervals, in place of alpha and beta.")
    reveal: bool = _switch(False, "Hide each leaf's value until it is read.")
    boards: bool | None = _switch(None, "Draw positions in the nodes.")
    numbers: bool = _switch(False, "Number the nodes in the order visited.")
    grow: bool = _switch(False, "Let nodes appear as they are visited.")
    view: str = _option("auto", _view, str, "auto, tree, path or board.")
    levels: int | None = _option(None, _levels, int, "Fold what is more than this far below the root.")
    root: object = _option((), _node, str, "Show one subtree: a name, or an id such as 1,0.")
    pace: str | None = _option(None, _pace, str, "A beat for each step, leaf, node or level; or auto.")
    duration: float | None = _option(None, _duration, float, "The most seconds that an animation lasts: 10 to 600.")
    pauses: Mapping[Any, float] | None = _option(None, _pauses, list[str], "Seconds to stay at steps, as in 14=8,20=5.")
    seconds_per_step: float | None = _option(None, _seconds_per_step, float, "The same time for every beat.")
    motion: bool = _switch(True, "Let values glide up the edges.")
    loop: bool | None = _switch(None, "Start again after the last step.")
    scale: float | None = None
    """Pixels to the unit, if the page is not to be as many units wide as a slide. It is no option of the user's."""

    def __post_init__(self) -> None:
        if self.seconds_per_step and (self.duration or self.pace == "auto"):
            other = "duration" if self.duration else "pace='auto', which fits a duration,"
            raise InputError(f"{other} and seconds_per_step each set the time. Leave one of them out.")
        if self.pace == "level" and (self.view in ("path", "board") or self.grow):
            option = "grow" if self.grow else f"view={self.view!r}"
            raise InputError(f"pace='level' shows the whole tree at once. Leave out {option}, or use pace='node'.")
        if self.pace == "level" and callable(self.captions):
            raise InputError("pace='level' has steps of its own, so captions cannot be a function. Give {step: text}.")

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
    def shows_captions(self) -> bool:
        """Whether the picture has captions, ours or the lecturer's."""
        return not self.bare if self.captions is None else self.captions is not False

    @property
    def style(self) -> Style:
        """The notation to write and draw in."""
        return Style(self.shapes, self.bounds, self.reveal)

    @property
    def is_transparent(self) -> bool:
        """Whether the picture has no background, by this option or by its theme."""
        return has_no_background(self.theme) if self.transparent is None and self.theme else bool(self.transparent)

    def require_background(self, of_what: str) -> None:
        """Refuse to be transparent, for something that cannot be."""
        if self.is_transparent:
            raise InputError(
                f"{of_what} cannot be transparent; only plot, .png, .svg and .pdf can. "
                "Give it the colour of your slides instead, as in theme=Theme(background='#fdf6e3')."
            )

    def refuse_own_code(self, reason: str) -> None:
        """For a picture that has no place for the lecturer's pseudocode."""
        if isinstance(self.code, str):
            raise InputError(f"{reason}, so it takes no code of your own. Leave it out, or draw one search.")

    @property
    def chosen_pace(self) -> str:
        """The pace that was given, or else the one that the other options mean."""
        return self.pace or ("auto" if self.duration else "step")

    def for_animation(self, step: object) -> Self:
        """This look for a file that plays by itself, whose pace is "auto" unless the user has set the pace or the time.

        Steps that are named one by one leave a pace nothing to choose.
        """
        are_steps_named = step is not None and not isinstance(step, slice)
        return self if self.pace or self.seconds_per_step or are_steps_named else replace(self, pace="auto")


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Look) if each.metadata}
