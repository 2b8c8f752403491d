"""Runs a function that has its own data, logs its calls, and stops it if it has no end."""

from collections.abc import Callable
from types import FrameType
from typing import Any

from minimax_viz.errors import LimitError
from minimax_viz.limits import MAX_NODES
from minimax_viz.progress import Meter
from minimax_viz.student_code.hook import IMPORTER, Hook, Stopped
from minimax_viz.student_code.own_data.call_log import CallLog
from minimax_viz.student_code.own_data.labels import call_as_written

LINES_BETWEEN_CALLS = 10_000_000
"""The most lines of the student's code that may run between one call and the next. No search needs so many."""
RUNS_TO_TRUST = 1_000
"""Counting lines is slow, so it ends for code that has run so often and has only `for` loops."""
MOST_OPEN_CALLS = 2_000
"""Recursion deeper than this is taken to be endless. Python's own limit is lower, but students raise that."""
CALLS_QUOTED = 3

TOO_MANY_CALLS = (
    f"A trace holds at most {MAX_NODES:,} calls, and {{}} made more. Give it a smaller depth or a later position; "
    "or if that is only a helper, name the search itself with follow=."
)


class CallWatcher(Hook):
    """Watches one run, and writes its `log`."""

    def __init__(self, log: CallLog) -> None:
        self.log = log
        self._meter = Meter("Tracing", "calls")
        self._lines_left = LINES_BETWEEN_CALLS
        self._why_stopped = ""

    def run(self, function: Callable[[], Any]) -> Any:
        """Return what the function returns. Its exception passes through, but an endless run is a `LimitError`."""
        try:
            with self._meter:
                result = self.watch(function)
        except RecursionError:
            raise LimitError(self._why_stopped or self._endless_recursion()) from None
        if self._why_stopped:
            raise LimitError(self._why_stopped)
        return result

    # The hook. These two run at every call and every counted line, so they call as little else as they can.

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        routine = self.log.routine_of(frame.f_code)
        if not routine.is_students:
            return self.skip_import(frame) if frame.f_code.co_filename == IMPORTER else None
        routine.runs += 1
        counts_lines = routine.has_while_loop or routine.runs <= RUNS_TO_TRUST
        if not counts_lines and not routine.is_logged:
            return None
        if routine.is_logged and not self._why_stopped:
            self.log.note_surroundings(routine, frame)
            self.log.begin(routine, frame)
            self._meter.add(1)
            if routine.calls > MAX_NODES:
                self._why_stopped = TOO_MANY_CALLS.format(routine.name)
            elif len(self.log.open_calls) > MOST_OPEN_CALLS:
                self._why_stopped = self._endless_recursion()
            self._lines_left = 0 if self._why_stopped else LINES_BETWEEN_CALLS
        frame.f_trace_lines = counts_lines or bool(self._why_stopped)
        frame.f_trace_opcodes = routine.can_spin
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return":
            self.log.end(frame, argument)
        elif self._lines_left:
            self._lines_left -= 1
        elif event != "exception":
            self._why_stopped = self._why_stopped or _endless_loop(frame)
            raise Stopped(self)
        return None  # The frame keeps this hook.

    def _endless_recursion(self) -> str:
        log = self.log
        last_calls = [call_as_written(log, call) for call in log.last_chain()[-CALLS_QUOTED:]]
        report = "Endless recursion: the function was stopped, since its calls went ever deeper."
        if len(set(last_calls)) == 1:
            report += f" It was calling {last_calls[0]} again and again."
        elif last_calls:
            report += f" The last of them: {'; '.join(last_calls)}."
        return f"{report} Look at the test that should end it, and at whether each call gets a new position and depth."


def _endless_loop(frame: FrameType) -> str:
    return (
        f"No end: the function ran {LINES_BETWEEN_CALLS:,} lines without coming to another node, and was stopped in "
        f"{frame.f_code.co_name}, at line {frame.f_lineno}. Look for a loop whose condition never changes."
    )
