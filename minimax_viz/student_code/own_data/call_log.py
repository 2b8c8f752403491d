"""A log of the calls of a student's own functions.

The methods that write it run at each of up to a million calls, so they are written for speed, and the log keeps
flat lists and arrays instead of an object for each call.
"""

from __future__ import annotations

import re
from array import array
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from inspect import CO_GENERATOR, getattr_static, unwrap
from types import CodeType, FrameType
from typing import Any

from minimax_viz.games.adapters.recognise import adapt, is_one_position
from minimax_viz.games.loans import names_in
from minimax_viz.games.numbers import plain_number
from minimax_viz.student_code.hook import Hook, can_spin, has_raised, has_while_loop
from minimax_viz.student_code.own_data.frozen import SIMPLE, FieldPath, Frozen, freeze, with_fields
from minimax_viz.student_code.own_data.loops import freeze_move, is_key_function, loop_variables_at
from minimax_viz.student_code.own_data.positions import Keeper, Kept, keep, keepers
from minimax_viz.student_code.returns import Numbers, Returns
from minimax_viz.tracebacks import is_in_library

NO_CALL = -1
"""The caller of an outermost call."""
CALLS_ON_TRIAL = 5_000
"""A function that is called this often without recurring is a helper. To log more of it would only take time."""
SELF_NAMES = ("self", "cls")
CACHE = type(cache(len))
"""What `functools` wraps a function in. A call that it answers runs no Python, and is not seen."""
MOVE_NAME = re.compile("move|action|choice|col(?!o)", re.IGNORECASE)

Arguments = tuple[Frozen, ...]
LoopVariables = tuple[tuple[str, Frozen], ...]


@dataclass(eq=False)
class Routine:
    """A function, or other piece of code, that was seen to run."""

    code: CodeType
    is_students: bool
    is_logged: bool
    can_spin: bool
    has_while_loop: bool
    parameters: tuple[str, ...]
    window: tuple[str, ...] = ()
    """The parameters that are its α and β, if it has them."""
    runs: int = 0
    """How often it has been started or resumed."""
    calls: int = 0
    """How many of its calls were logged."""
    callees: set[Routine] = field(default_factory=set)
    loops: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The variables of the loops round each instruction from which it has made a call, by the instruction's offset."""
    keepers: dict[str, Keeper] = field(default_factory=dict)
    """The parameters that hold a position."""
    positions_around: list[Kept] = field(default_factory=list)
    """The positions that its callers named when it was first called. One of them may be the root's."""
    known_arguments: dict[Arguments, Arguments] = field(default_factory=dict)
    """The arguments of its calls so far. Positions come again and again, and equal ones are kept only once."""

    @property
    def name(self) -> str:
        """What the student calls it."""
        return self.code.co_name

    def recurs(self) -> bool:
        """Whether it has called itself, directly or through others."""
        reached = list(self.callees)
        for routine in reached:
            reached.extend(routine.callees.difference(reached))
        return self in reached

    def partners(self) -> list[Routine]:
        """The other functions that it has called, and whose code names it in turn."""
        others = (callee for callee in self.callees if callee is not self)
        return [callee for callee in others if self.name in names_in(callee.code)]


Routines = dict[int, Routine]
"""Routines by the id of their code, since hashing code is slow. A routine holds its code, so no id is used twice."""


class CallLog:
    """Logs the student's named functions, and any others whose code is `wanted`.

    Calls are numbered from 0, in the order that they began. The logs of several runs may share their `known` routines.
    """

    def __init__(self, returns: Returns, wanted: Collection[CodeType] = (), known: Routines | None = None) -> None:
        self.returns = returns
        self.wanted = wanted
        self._routines_by_id: Routines = {} if known is None else known
        # One entry for each call:
        self.routines: list[Routine] = []
        self.callers = array("i")
        self.arguments: list[Arguments] = []
        self.results: list[Frozen] = []
        self.numbers: list[Numbers] = []
        self.raised = bytearray()
        self.last_lines = array("i")
        # One entry for each call too, if the log is told of their surroundings:
        self.loop_variables: list[LoopVariables] = []
        self.positions: list[tuple[Kept, ...]] = []
        # One entry for each call that has not ended, the outermost first:
        self.open_calls: list[int] = []
        self.open_frames: list[FrameType] = []
        self.cache_hits: dict[CodeType | None, set[int]] = defaultdict(set)
        """For each function that has a cache, the calls that had an answer from it."""
        self.returned_a_move: set[int] = set()
        """The calls that were their function's first, and returned what a variable such as `best_move` held."""
        self._first_calls: dict[Routine, int] = {}
        self._hits_so_far: dict[Any, int] = {}
        self._known_loop_variables: dict[LoopVariables, LoopVariables] = {}

    # Writing the log

    def routine_of(self, code: CodeType) -> Routine:
        """The routine that has this code. It is made when the code first runs."""
        if id(code) not in self._routines_by_id:
            is_students = code in self.wanted or not is_in_library(code.co_filename)
            is_logged = code in self.wanted or (is_students and _is_named_function(code))
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            may_loop = is_students and has_while_loop(code)
            self._routines_by_id[id(code)] = Routine(code, is_students, is_logged, can_spin(code), may_loop, parameters)
        return self._routines_by_id[id(code)]

    def begin(self, routine: Routine, frame: FrameType) -> None:
        """Log the start of a call."""
        if routine not in self._first_calls:
            self._first_calls[routine] = len(self.routines)
            for each in _named_by(frame):
                if type(each) is CACHE:
                    self._hits_so_far.setdefault(each, each.cache_info().hits)
        if self._hits_so_far:
            self._note_cache_hits()
        caller = self.open_calls[-1] if self.open_calls else NO_CALL
        if caller != NO_CALL:
            self.routines[caller].callees.add(routine)
        arguments = tuple(map(freeze, map(frame.f_locals.get, routine.parameters)))
        self.open_calls.append(len(self.routines))
        self.open_frames.append(frame)
        self.routines.append(routine)
        self.callers.append(caller)
        self.arguments.append(routine.known_arguments.setdefault(arguments, arguments))
        self.results.append(None)
        self.numbers.append(None)
        self.raised.append(True)
        self.last_lines.append(0)
        routine.calls += 1
        if routine.calls == 1:
            routine.window = _window_parameters(dict(zip(routine.parameters, arguments, strict=True)))
        if routine.calls == CALLS_ON_TRIAL:
            routine.is_logged = routine.code in self.wanted if self.wanted else routine.recurs()

    def note_surroundings(self, routine: Routine, frame: FrameType) -> None:
        """Before a call is begun, log the variables of the loops that it is made from, and any positions in it."""
        arguments = frame.f_locals
        callers = self._calling_frames(frame)
        if not routine.calls:
            routine.keepers = keepers({name: arguments.get(name) for name in routine.parameters}, _named_by(frame))
            named = (each for caller in callers if routine.keepers for each in _named_by(caller))
            routine.positions_around = [keep(adapt, each) for each in named if is_one_position(each)]
        self.positions.append(tuple([keep(keeper, arguments.get(name)) for name, keeper in routine.keepers.items()]))
        found = []
        for caller in callers:
            for name in self._loop_variables_of(caller):
                held = caller.f_locals.get(name)
                if type(held) in SIMPLE or not _is_the_state(held, routine, arguments):
                    found.append((name, freeze_move(held)))
        self.loop_variables.append(self._known_loop_variables.setdefault(tuple(found), tuple(found)))

    def _calling_frames(self, frame: FrameType) -> list[FrameType]:
        """The student's own frames from the innermost open call down to the caller of this frame."""
        callers = []
        caller = frame.f_back
        while caller and caller.f_code is not Hook.watch.__code__:
            if self.routine_of(caller.f_code).is_students:
                callers.append(caller)
            caller = None if self.open_frames and caller is self.open_frames[-1] else caller.f_back
        return callers[::-1]

    def _loop_variables_of(self, frame: FrameType) -> tuple[str, ...]:
        routine = self.routine_of(frame.f_code)
        if frame.f_lasti not in routine.loops:
            is_key = is_key_function(frame) and frame.f_back and self.routine_of(frame.f_back.f_code).is_students
            names = loop_variables_at(frame.f_code, frame.f_lasti)
            routine.loops[frame.f_lasti] = (*routine.parameters, *names) if is_key else names
        return routine.loops[frame.f_lasti]

    def end(self, frame: FrameType, result: object) -> None:
        """Log the end of a frame, if it is the innermost logged call's. Any other frame is ignored."""
        if not self.open_frames or self.open_frames[-1] is not frame:
            return
        if self._hits_so_far:
            self._note_cache_hits()
        self.open_frames.pop()
        call = self.open_calls.pop()
        if not has_raised(frame, result):
            self.raised[call] = False
            self.last_lines[call] = frame.f_lineno
            self.results[call] = freeze(result)
            self.numbers[call] = self.returns.numbers_in(result)
            if call == self._first_calls[self.routines[call]] and _is_held_as_a_move(result, frame):
                self.returned_a_move.add(call)

    def _note_cache_hits(self) -> None:
        """Credit the innermost open call with any answer that a cache has given since a call last began or ended."""
        for each, before in self._hits_so_far.items():
            self._hits_so_far[each] = each.cache_info().hits
            if self._hits_so_far[each] > before and self.open_calls:
                self.cache_hits[getattr(unwrap(each), "__code__", None)].add(self.open_calls[-1])

    # Looking things up

    @property
    def has_cache(self) -> bool:
        """Whether any logged function names one that has a cache."""
        return bool(self._hits_so_far)

    def last_chain(self) -> list[int]:
        """The calls that were open when the latest one began, the outermost first, and that one."""
        chain = []
        call = len(self.routines) - 1
        while call != NO_CALL:
            chain.append(call)
            call = self.callers[call]
        return chain[::-1]

    def named_arguments(self, call: int) -> dict[str, Frozen]:
        """A call's arguments as they were when it began, by parameter."""
        return dict(zip(self.routines[call].parameters, self.arguments[call], strict=True))

    def parts_of(self, call: int) -> dict[FieldPath, Frozen]:
        """A call's arguments other than α and β, and each named field within them. `NO_CALL` has none."""
        parts: dict[FieldPath, Frozen] = {}
        if call != NO_CALL:
            for name, argument in self.named_arguments(call).items():
                if name not in self.routines[call].window:
                    parts.update(with_fields((name,), argument))
        return parts

    def window_of(self, *calls: int) -> tuple[float, ...]:
        """The α and β of the first of these calls that was given a number for each; nothing if none was."""
        for call in calls:
            window = tuple(self.named_arguments(call)[name] for name in self.routines[call].window)
            if window and None not in map(plain_number, window):
                return window
        return ()

    def likeliest_state(self, call: int) -> Frozen:
        """A call's first argument that is not a number or a flag, or else its first; `self` only if it has no other."""
        arguments = [value for name, value in self.named_arguments(call).items() if name not in SELF_NAMES]
        states = [value for value in arguments if not isinstance(value, int | float | None)]
        candidates = states or arguments or self.arguments[call]
        return candidates[0] if candidates else None


# What a function's code and variables show


def _named_by(frame: FrameType) -> list[Any]:
    """What a running function's variables hold, and the globals and the attributes of `self` that it names."""
    variables = frame.f_locals
    found = list(variables.values())
    for name in sorted(names_in(frame.f_code)):
        found += [getattr_static(variables.get("self"), name, None), frame.f_globals.get(name)]
    return found


def _is_the_state(held: object, routine: Routine, arguments: Mapping[str, object]) -> bool:
    """Whether something is a call's `self`, or its first other argument that is not a number or a flag."""
    for name in routine.parameters:
        if arguments.get(name) is held:
            return True
        if name not in SELF_NAMES and not isinstance(arguments.get(name), int | float | None):
            return False
    return False


def _is_held_as_a_move(result: object, frame: FrameType) -> bool:
    return any(held is result and MOVE_NAME.search(name) for name, held in frame.f_locals.items())


def _is_named_function(code: CodeType) -> bool:
    """Whether code is an ordinary function.

    A lambda, a comprehension or a generator is not, nor is a method such as `__init__`, which Python itself calls.
    """
    name = code.co_name
    is_special = name.startswith("<") or (name.startswith("__") and name.endswith("__") and name != "__call__")
    return not is_special and not code.co_flags & CO_GENERATOR


# A function's α and β, by the names of its parameters

ALPHA = re.compile("alpha|alfa|α", re.IGNORECASE)
BETA = re.compile("beta|β", re.IGNORECASE)
OTHER_NAMES = (("a", "b"), ("lo", "hi"), ("low", "high"), ("lower", "upper"))


def _window_parameters(first_call: Mapping[str, object]) -> tuple[str, ...]:
    """The names of a function's α and β, given the arguments of its first call; nothing if it lacks either."""
    alphas, betas = list(filter(ALPHA.search, first_call)), list(filter(BETA.search, first_call))
    if alphas and betas and alphas[0] != betas[0]:
        return alphas[0], betas[0]
    # Other names might be anything, such as the ends of a slice. A window starts on either side of 0.
    for names in OTHER_NAMES:
        low, high = (plain_number(first_call.get(name)) for name in names)
        if low is not None and high is not None and low < 0 < high:
            return names
    return ()
