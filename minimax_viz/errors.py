"""The errors that minimax_viz raises, its warning, and the checks on options."""

import sys
import warnings
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import wraps
from inspect import Parameter, signature
from numbers import Integral
from types import FrameType
from typing import ParamSpec, TypeVar

from minimax_viz.words import listing, quote

P = ParamSpec("P")
T = TypeVar("T")


class MinimaxVizError(Exception):
    """The base of every error that minimax_viz raises on purpose."""


class InputError(MinimaxVizError, ValueError):
    """A bad tree, position, move or option."""


class LimitError(MinimaxVizError):
    """A stated limit was reached."""


class UnknownOption(InputError, TypeError):
    """A keyword that a function does not take. It is also a `TypeError`, as Python's own error would be."""


class InputWarning(UserWarning):
    """The input has two readings, and the likelier one is used."""


def warn_of_input(message: str) -> None:
    """Give an `InputWarning` that points at the user's own line of code."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(message, InputWarning, stacklevel=level)


def unknown(what: str, given: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among the known ones, with a guess at the one meant."""
    names = list(known)
    close = get_close_matches(str(given).lower(), names, n=1)
    guess = f" Did you mean {close[0]!r}?" if close else ""
    advice = f"Use {listing(map(repr, names), 'or')}." if names else "There are none to choose from here."
    return InputError(f"Unknown {what} {quote(given)}.{guess} {advice}")


# Checks on options


def check_options(function: Callable[..., object], given: Iterable[str], what: str = "option") -> None:
    """Refuse any keyword that a function does not take, with a list of the keywords that it does."""
    parameters = signature(function).parameters
    options = [name for name, parameter in parameters.items() if parameter.default is not parameter.empty]
    for name in given:
        if name not in parameters or parameters[name].kind is Parameter.VAR_POSITIONAL:
            raise UnknownOption(*unknown(what, name, options).args)


def checks_options(function: Callable[P, T]) -> Callable[P, T]:
    """A decorator that runs `check_options` on the keywords of every call."""

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        check_options(function, kwargs)
        return function(*args, **kwargs)

    return checked


def whole_number(option: str, given: object, least: int) -> int:
    """`given` as an int, provided that it is one and is at least `least`."""
    if isinstance(given, bool) or not isinstance(given, Integral) or int(given) < least:
        raise InputError(f"{option} must be a whole number, {least} or more, not {quote(given)}.")
    return int(given)


def one_of(option: str, given: object, known: Iterable[str]) -> str:
    """`given` in lower case, provided that it is one of the known names."""
    if not isinstance(given, str) or given.lower() not in known:
        raise unknown(option, given, known)
    return given.lower()


def yes_or_no(option: str, given: object) -> bool:
    """`given` as a bool. The string "False" is refused, because Python would take it for true."""
    if given not in (True, False):
        raise InputError(f"{option} must be True or False, not {quote(given)}.")
    return bool(given)
