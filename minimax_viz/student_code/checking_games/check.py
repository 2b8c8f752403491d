"""Tries a function on many positions of a game, and reports the one with the smallest search that it fails on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from minimax_viz.api.run import as_position
from minimax_viz.errors import InputError
from minimax_viz.games.loans import require_playable
from minimax_viz.games.position import CHANCE, Position
from minimax_viz.games.position_text import indented_text
from minimax_viz.progress import progress_bar
from minimax_viz.student_code.calling import wrapping_advice
from minimax_viz.student_code.checking.attempts import Outcome
from minimax_viz.student_code.checking.guesses import INCONSISTENT, MISSING_RETURN, TRIED_AGAIN
from minimax_viz.student_code.checking_games import messages, pictures
from minimax_viz.student_code.checking_games.answers import Assignment, Sample, conventions_for
from minimax_viz.student_code.checking_games.attempts import Attempt, Reading, attempt
from minimax_viz.student_code.checking_games.guesses import guess
from minimax_viz.student_code.checking_games.samples import Wanted, sample_positions, samples_below
from minimax_viz.student_code.nested_lists.watcher import Function
from minimax_viz.student_code.report import Report
from minimax_viz.student_code.returns import Returns
from minimax_viz.trees.tree import Tree
from minimax_viz.words import quote

STARTING_POINTS = 3
"""Smaller failures are looked for below this many of the smallest."""

Try = Callable[[Sample], Attempt]


def check_on_game(function: Function, game: Any, assignment: Assignment, returns: Returns) -> Report:
    """The report on a function that takes a position."""
    start = _start(game)
    if advice := wrapping_advice(function, "position", assignment.depth):
        return Report(False, advice)

    def is_wanted(position: Position) -> bool:
        """Whether a player is to move. In expectimax only player 0 chooses, so only that player has a best move."""
        has_no_choice = returns.has_move and assignment.algorithm == "expectimax" and position.player != 0
        return position.player != CHANCE and not has_no_choice

    samples = sample_positions(assignment, start, is_wanted)
    try_on = partial(attempt, function, returns)
    attempts = _try_all(try_on, samples)
    readings = _readings(attempts)
    failures = [each for each in attempts if each.outcome(readings[0])]
    if not failures:
        return Report(True, _message_of_pass(attempts, readings[0]))

    # A result that no convention excuses makes the plainest example.
    plain = [each for each in failures if all(map(each.outcome, readings))]
    judges = readings if plain else readings[:1]
    shrunk = [_shrink(try_on, each, judges, is_wanted) for each in (plain or failures)[:STARTING_POINTS]]
    failure = min(shrunk, key=lambda each: each.sample.size)
    traced = pictures.trace_of(function, failure)
    if plain and pictures.is_negamax(traced):  # Its values are meant for the mover, however few of them are right.
        readings.sort(key=lambda reading: not reading.convention.is_for_mover)
    sample, reading = failure.sample, readings[0]

    headline, *lines = messages.what_went_wrong(failure, reading)
    lines = [headline, *indented_text(sample.position), *lines]
    if failure.outcome(reading) in (Outcome.WRONG_VALUE, Outcome.WRONG_MOVE):
        lines += messages.why_right(sample, reading.convention)
    if not plain:
        lines.append(messages.mixed_conventions(failure, reading))
    if cause := _cause(try_on, attempts, failure, reading):
        lines.append(f"A guess: {cause}")
    lines += messages.how_often(failure, attempts, reading)
    runs = pictures.beside_ours(traced, sample, reading.convention)
    return Report(False, "\n".join(lines), sample.position, runs, pictures.looks_for(sample))


def _start(game: Any) -> Position:
    start = as_position(game)
    if isinstance(start, Tree):
        raise InputError(f"game must be a position of a game, not the tree {quote(game)}. Without it, trees are tried.")
    require_playable(start)
    return start


def _try_all(try_on: Try, samples: Sequence[Sample]) -> list[Attempt]:
    """An attempt at each sample, up to the first on which the function does not end."""
    attempts = []
    with progress_bar("Checking", "positions", len(samples)) as bar:
        for sample in samples:
            attempts.append(try_on(sample))
            bar.update()
            if attempts[-1].is_endless:
                break
    return attempts


def _readings(attempts: Sequence[Attempt]) -> list[Reading]:
    """The likeliest place of the value, under each convention: first the one by which the fewest attempts fail."""

    def failures(reading: Reading) -> int:
        return sum(each.outcome(reading) is not Outcome.PASSED for each in attempts)

    longest = max(len(each.numbers) if isinstance(each.numbers, tuple) else 1 for each in attempts)
    said = attempts[0].returns.places
    all_places = [said, (said[0], said[0])] if said else [(place, place) for place in range(longest)]
    readings = []
    for convention in conventions_for([each.sample for each in attempts]):
        for places in all_places:
            readings.append(Reading(convention, places))
            if not failures(readings[-1]):
                return readings[-1:]
    readings.sort(key=failures)
    return [reading for reading in readings if reading.places == readings[0].places]


def _shrink(try_on: Try, failure: Attempt, readings: Sequence[Reading], is_wanted: Wanted) -> Attempt:
    """The smallest failure that is found by playing on from this one."""
    while not failure.is_endless:
        attempts = map(try_on, sorted(samples_below(failure.sample, is_wanted), key=lambda sample: sample.size))
        smaller = next((each for each in attempts if all(map(each.outcome, readings))), None)
        if smaller is None:
            break
        failure = smaller
    return failure


def _cause(try_on: Try, attempts: Sequence[Attempt], failure: Attempt, reading: Reading) -> str | None:
    """The likely cause of a failure, as the rest of a sentence that starts "A guess:"."""
    outcome = failure.outcome(reading)
    if outcome is Outcome.ENDLESS_LOOP:
        return "a loop's condition never changes, or the search does not stop at its depth."
    if outcome is Outcome.ENDLESS_RECURSION:
        return "it calls itself on the same position, and not on the one after a move; or it never stops at a leaf."
    if outcome is Outcome.CHANGED_POSITION:
        return None
    ended = [each for each in attempts[:TRIED_AGAIN] if not each.mishap]
    if any(try_on(each.sample).outcome(reading) != each.outcome(reading) for each in ended):
        return INCONSISTENT.format("position")
    if outcome is Outcome.NO_NUMBER and failure.result == "None":
        return MISSING_RETURN
    returns = failure.returns
    if not returns.has_move and all(each.moves for each in attempts):
        return 'it returns a move. Return the value, or check it with returns="move".'
    if returns.name == "move" and all(isinstance(each.numbers, tuple) and not each.moves for each in attempts):
        return 'it returns its value too. Check it with returns="value, move" or "move, value".'
    return guess(attempts, reading.places)


def _message_of_pass(attempts: Sequence[Attempt], reading: Reading) -> str:
    returns, depth = attempts[0].returns, attempts[0].sample.assignment.depth
    whose = "the player to move" if reading.convention.is_for_mover else "player 0"
    returned = [f"the right value for {whose}"] * returns.has_value + ["a best move"] * returns.has_move
    how_far = "that are quick to search to the end" if depth is None else f"to depth {depth}"
    tried = f"all {len(attempts):,} positions {how_far}" if len(attempts) > 1 else "the only position"
    return f"Passed: the function returned {' and '.join(returned)} on {tried}. Its work was not counted."
