"""Decides which functions are the search, and which are only its helpers."""

from collections.abc import Iterable
from functools import partial
from inspect import unwrap
from types import CodeType

from minimax_viz.errors import InputError
from minimax_viz.teach.student_code.own_data.call_log import NO_CALL, CallLog, Routine
from minimax_viz.teach.student_code.own_data.snapshots import written
from minimax_viz.words import listing, quote

NOTHING_RECURS = (
    "Nothing recurred in this call: none of your named functions called itself, directly or through others. "
    "If the game was over or the depth 0, start from elsewhere. If the search is a lambda or lives in an installed "
    "package, name it with follow=, as in follow=minimax. If it has a cache, empty that first: minimax.cache_clear()."
)


def code_to_follow(follow: object) -> list[CodeType]:
    """The code of the function, or of each function, that a user has named."""
    if follow is None:
        return []
    functions = list(follow) if isinstance(follow, Iterable) and not isinstance(follow, str) else [follow]
    if not functions:
        raise InputError("follow names no function. Give one or several, or leave it out.")
    return list(map(_code_of, functions))


def _code_of(given: object) -> CodeType:
    """The code that runs in the end, behind any decorator, `partial` or object that can be called."""
    function = given
    while isinstance(function, partial):
        function = function.func
    if callable(function):
        for candidate in (unwrap(function), type(function).__call__):
            if isinstance(code := getattr(candidate, "__code__", None), CodeType):
                return code
    raise InputError(f"follow takes functions that are written in Python, as in follow=minimax; not {quote(given)}.")


def searchers(log: CallLog) -> set[Routine]:
    """The functions whose calls are nodes: those that were wanted, or else those that recur and return a number."""
    if log.wanted:
        return set(log.routines)
    recursive = {routine for routine in set(log.routines) if routine.recurs()}
    scorers, inner_scorers, builders = set(), set(), set()
    inner_calls = set(log.callers) - {NO_CALL}
    for call, routine in enumerate(log.routines):
        if log.numbers[call] is not None or log.raised[call]:
            scorers.add(routine)
            if call in inner_calls:
                inner_scorers.add(routine)
        elif _is_nested_list(log.results[call]):
            builders.add(routine)
    # A function that makes a tree returns numbers too, or nodes that hold them, but only near the leaves.
    likely = inner_scorers if log.returns.finder else scorers - builders
    return (recursive & likely) or (recursive & scorers)


def partners_in(log: CallLog) -> list[Routine]:
    """The functions that are written to call each other. On a shallow tree, the second never comes to do so."""
    called = list(dict.fromkeys(log.routines))
    paired = {each for routine in called for partner in routine.partners() for each in (routine, partner)}
    return [routine for routine in called if routine in paired]


def _is_nested_list(result: object) -> bool:
    return isinstance(result, tuple) and bool(result) and all(isinstance(item, tuple) for item in result)


def why_no_searcher(log: CallLog) -> str:
    """What to tell someone in whose run there was nothing to follow."""
    if log.wanted:
        return f"{listing(code.co_name for code in log.wanted)}, which follow names, was never called."
    recursive = {routine for routine in set(log.routines) if routine.recurs()}
    calls = [call for call, routine in enumerate(log.routines) if routine in recursive]
    if not calls and (names := [routine.name for routine in partners_in(log)]):
        return (
            f"Nothing recurred in this call: it ended before {listing(names)} had each called the other. "
            f"Go a level deeper, or name them with follow=[{', '.join(names)}]."
        )
    if not calls:
        return NOTHING_RECURS
    last = log.routines[calls[-1]]  # One that ran earlier has probably built the tree.
    if with_results := [call for call in calls if log.routines[call] is last and log.results[call] is not None]:
        call = with_results[-1]
        return (
            f"{last.name} returned {written(log.results[call])}, which is no number. "
            f"{log.returns.advice()} If that is not the search, name the search with follow=."
        )
    return (
        f"{last.name} recurs, but only ever returns None, and a node's value is what its call returns. "
        f"Return the value; or to see the calls without values, give follow={last.name}."
    )
