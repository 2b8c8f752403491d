"""Runs a function on one position, stops it if it has no end, and judges what it returned."""

from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from io import StringIO
from types import FrameType
from typing import Any, NamedTuple

from minimax_viz.api.search import Search
from minimax_viz.games.adapters.adapted import fingerprint
from minimax_viz.games.loans import Loan
from minimax_viz.games.moves import read_move
from minimax_viz.games.position import Move
from minimax_viz.student_code.checking.attempts import Outcome
from minimax_viz.student_code.checking_games.answers import Convention, Sample, is_close
from minimax_viz.student_code.hook import IMPORTER, Hook, HookTaken, Stopped, can_spin
from minimax_viz.student_code.nested_lists.watcher import Function
from minimax_viz.student_code.own_data.call_watcher import MOST_OPEN_CALLS
from minimax_viz.student_code.returns import Numbers, Places, Returns, as_number, value_among
from minimax_viz.tracebacks import OWN_FOLDER, is_in_library
from minimax_viz.words import one_line, quote

SPARE_LINES, LINES_PER_NODE = 2_000_000, 50_000
"""The most Python that one run may take. A game's own rules and its evaluation may be slow."""


class Reading(NamedTuple):
    """How a function's results are understood: whose value they hold, and where a tuple has it."""

    convention: Convention
    places: Places


@dataclass(frozen=True)
class Attempt:
    """One run of the function."""

    sample: Sample
    returns: Returns
    mishap: Outcome | None
    """What went wrong before its result could count, if anything did."""
    error: BaseException | None = None
    result: str = ""
    """What it returned, as text; or what it changed in the position."""
    numbers: Numbers = None
    moves: Sequence[Move] = ()
    """The legal move that it returned, if any. A game may have None for a move."""

    @property
    def is_endless(self) -> bool:
        """Whether the run had to be stopped."""
        return self.mishap in (Outcome.ENDLESS_LOOP, Outcome.ENDLESS_RECURSION)

    def value(self, places: Places) -> float | None:
        """The value that it returned."""
        return value_among(self.numbers, places, self.sample.position.player)

    def outcome(self, reading: Reading) -> Outcome:
        """How it did, if its result is read in this way."""
        if self.mishap:
            return self.mishap
        right, value = self.sample.answer(reading.convention), self.value(reading.places)
        if self.returns.has_value and (value is None or not is_close(value, right.value)):
            return Outcome.NO_NUMBER if value is None else Outcome.WRONG_VALUE
        if self.returns.has_move and not self.chose_one_of(right.best_moves()):
            return Outcome.WRONG_MOVE
        return Outcome.PASSED

    def chose_one_of(self, moves: Sequence[Move]) -> bool:
        """Whether its move is among these."""
        return any(fingerprint(own) == fingerprint(move) for own in self.moves for move in moves)


def attempt(function: Function, returns: Returns, sample: Sample) -> Attempt:
    """Run the function on a copy of a position, with whatever it prints thrown away."""
    loan, limiter = Loan(sample.position), _Limiter(SPARE_LINES + LINES_PER_NODE * sample.size, function)
    try:
        with redirect_stdout(StringIO()):
            result = limiter.watch(function, loan.position)
    except HookTaken:
        raise
    except RecursionError:
        return Attempt(sample, returns, Outcome.ENDLESS_RECURSION)
    except (Exception, SystemExit) as error:
        return Attempt(sample, returns, limiter.why_stopped or Outcome.RAISED, error)
    if limiter.why_stopped:
        return Attempt(sample, returns, limiter.why_stopped)
    if change := loan.change():
        return Attempt(sample, returns, Outcome.CHANGED_POSITION, result=change)
    is_search = isinstance(result, Search)
    numbers = as_number(result.value) if is_search else returns.numbers_in(result)
    moves = []
    with suppress(Exception):  # It is no legal move.
        given = returns.move_in(result) if returns.has_move else result
        moves = [read_move(sample.position, result.best_move if is_search else given)]
    return Attempt(sample, returns, None, None, one_line(quote(result), 60), numbers, moves)


class _Limiter(Hook):
    """Stops a run after so many lines of the student's code. A call of a library's counts as one line."""

    def __init__(self, most_lines: int, function: Function) -> None:
        self.why_stopped: Outcome | None = None
        self._lines_left = most_lines
        self._open_calls = 0
        self._is_students: dict[str, bool] = {}
        """By the name of a file."""
        if code := getattr(function, "__code__", None):
            self._is_students[code.co_filename] = not code.co_filename.startswith(OWN_FOLDER)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        file = frame.f_code.co_filename
        if file not in self._is_students:
            self._is_students[file] = not is_in_library(file)
        self._lines_left -= 1
        if not self._is_students[file]:
            return self.skip_import(frame) if file == IMPORTER else None
        self._open_calls += 1
        if self._open_calls > MOST_OPEN_CALLS:
            self.why_stopped, self._lines_left = Outcome.ENDLESS_RECURSION, 0
        frame.f_trace_opcodes = can_spin(frame.f_code)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return":
            self._open_calls -= 1
        elif self._lines_left > 0:
            self._lines_left -= 1
        elif event != "exception":
            self.why_stopped = self.why_stopped or Outcome.ENDLESS_LOOP
            raise Stopped(self)
        return None  # The frame keeps this hook.
