"""Borrows Python's trace hook for one run of a function, and can end a run that would not end by itself.

A *frame* here is Python's stack frame. A hook runs at every call and often at every line, so `on_call`, `on_event` and
all that they use are written for speed.
"""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from dis import get_instructions, hasjrel, opmap, opname
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from minimax_viz import errors

SPIN = bytes([opmap["JUMP_BACKWARD"], 1])
"""`while True: pass` on one line is a jump to itself, which Python 3.11 does not report as a line."""
IMPORTER = "<frozen importlib._bootstrap>"
"""The file of the code that loads a module."""
HOOK_TAKEN = (
    "The function could not be watched to its end, since a debugger or something like it took Python's trace hook. "
    "Take out any call of pdb.set_trace() or sys.settrace()."
)


class Stopped(BaseException):
    """Ends a function that has run too long. It is not an `Exception`, so that few handlers catch it."""

    def __init__(self, hook: Hook) -> None:
        self.hook = hook

    def __del__(self) -> None:
        # Python drops a trace hook that raises. If a bare `except:` then swallows this, nothing would end the loop.
        self.hook.resume(sys._getframe().f_back)


class HookTaken(errors.InputError):
    """Something else took the trace hook. The rest of the run was not seen, so nothing can be said of it."""


class Hook(ABC):
    """Is told of each call that a function makes, and of the lines that it runs."""

    _starting_frame: FrameType | None = None
    """The frame that started the run, or None once the run is over."""

    def watch(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call a function under this hook, and return its result; or None if it was stopped.

        Its exception passes through, and a debugger or coverage tool always gets its hook back. Until then
        `breakpoint()` does nothing, since the debugger that it starts would take the hook.
        """
        trace_hook, breakpoint_hook = sys.gettrace(), sys.breakpointhook
        self._starting_frame = sys._getframe()
        sys.breakpointhook = _do_nothing
        sys.settrace(self.on_call)
        try:
            result = function(*arguments)
            if sys.gettrace() != self.on_call:
                raise HookTaken(HOOK_TAKEN)
            return result
        except Stopped:
            self._starting_frame = None
            return None
        finally:
            self._starting_frame = None
            sys.settrace(trace_hook)
            sys.breakpointhook = breakpoint_hook

    def skip_import(self, frame: FrameType) -> Callable[..., Any]:
        """Pause the hook until the frame that loads a module has ended. An import is no part of a search."""

        def until_loaded(frame: FrameType, event: str, argument: Any) -> None:
            if event == "return":
                sys.settrace(self.on_call)

        sys.settrace(_do_nothing)
        frame.f_trace_lines = False
        return until_loaded

    def resume(self, frame: FrameType | None) -> None:
        """Put the hook back on this frame and its callers, if the function is still running."""
        if self._starting_frame:
            while frame and frame is not self._starting_frame:
                frame.f_trace, frame.f_trace_lines = self.on_event, True
                frame = frame.f_back
            sys.settrace(self.on_call)

    @abstractmethod
    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Called when a frame starts. Return `on_event` to follow that frame, or else None."""

    @abstractmethod
    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Called when a frame runs a line, meets an exception or ends. Raise `Stopped` to end the run."""


def _do_nothing(*arguments: Any, **keywords: Any) -> None:
    pass


# What can be told from code and frames


def can_spin(code: CodeType) -> bool:
    """Whether some code has a `SPIN`, a loop that can be stopped only by tracing each instruction."""
    return SPIN in code.co_code


@lru_cache(maxsize=256)
def has_while_loop(code: CodeType) -> bool:
    """Whether some code jumps back to anywhere but the top of a `for` loop."""
    instructions = list(get_instructions(code))
    for_loop_tops = set()
    for each in reversed(instructions):
        if each.opname == "FOR_ITER" or (each.opname == "EXTENDED_ARG" and each.offset + 2 in for_loop_tops):
            for_loop_tops.add(each.offset)
    targets = (each.argval for each in instructions if each.opcode in hasjrel and each.argval <= each.offset)
    return not for_loop_tops.issuperset(targets)


def has_raised(frame: FrameType, result: object) -> bool:
    """Whether a frame that is ending does so by an exception. Python reports that as a return of None."""
    return result is None and not opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
