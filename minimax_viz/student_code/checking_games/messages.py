"""What to say of a function that failed on a position."""

from collections import Counter
from collections.abc import Sequence

from minimax_viz.captions.numerals import Numerals
from minimax_viz.games.game import Game
from minimax_viz.games.moves import legal_moves
from minimax_viz.games.position import CHANCE, Move, Position, player_name
from minimax_viz.record.recording import Node
from minimax_viz.student_code.checking.attempts import Outcome
from minimax_viz.student_code.checking_games.answers import Convention, Sample, is_close
from minimax_viz.student_code.checking_games.attempts import Attempt, Reading
from minimax_viz.tracebacks import described
from minimax_viz.words import count, listing, one_line

MOVES_LISTED, LONGEST_LINE = 9, 30
FAULTS = {
    Outcome.WRONG_MOVE: "a wrong move",
    Outcome.WRONG_VALUE: "a wrong value",
    Outcome.NO_NUMBER: "no value",
    Outcome.CHANGED_POSITION: "a change to the position",
    Outcome.RAISED: "an exception",
    Outcome.ENDLESS_LOOP: "no end",
    Outcome.ENDLESS_RECURSION: "endless recursion",
}


def what_went_wrong(failure: Attempt, reading: Reading) -> list[str]:
    """The report's first line, and for an exception a second that says where it came from."""
    position, outcome = failure.sample.position, failure.outcome(reading)
    right, where = failure.sample.answer(reading.convention), "on this position, the function"
    value, whose = failure.value(reading.places), _player(position, reading.convention.whose(position))
    write = Numerals([right.value, *right.worths, *([] if value is None else [value])]).write
    if outcome is Outcome.ENDLESS_RECURSION:
        return [f"Endless recursion: {where} went ever deeper, and was stopped."]
    if outcome is Outcome.ENDLESS_LOOP:
        return [f"No end: {where} ran far longer than this search needs, and was stopped."]
    if failure.error is not None:
        return f"Exception: {where} raised {described(failure.error)}".splitlines()
    if outcome is Outcome.CHANGED_POSITION:
        return [
            f"Changed position: the function changed the `{failure.result}` of this one, which it must leave alone."
        ]
    if outcome is Outcome.NO_NUMBER:
        return [f"No value: {where} returned {failure.result}, but the value for {whose} is {write(right.value)}."]
    if outcome is Outcome.WRONG_VALUE:
        returned = write(value) + (f" in {failure.result}" if isinstance(failure.numbers, tuple) else "")
        return [f"Wrong value: {where} returned {returned}, but the value for {whose} is {write(right.value)}."]
    if not failure.moves:
        return [f"No move: {where} returned {failure.result}. It must choose {legal_moves(position)}."]
    best = listing(map(_move, right.best_moves()), "or", MOVES_LISTED)
    return [f"Wrong move: {where} chose {_move(failure.moves[0])}, but the best is {best}."]


def why_right(sample: Sample, convention: Convention) -> list[str]:
    """How the right answer comes about: what each move is worth, and the line of play that the value comes from."""
    position, right = sample.position, sample.answer(convention)
    root, write = sample.search(convention)._recording.root, Numerals([right.value, *right.worths]).write
    whose = convention.whose(position)
    pairs = sorted(zip(right.moves, right.worths, strict=True), key=lambda pair: not is_close(pair[1], right.value))
    worths = listing((f"move {_move(move)} is worth {write(worth)}" for move, worth in pairs), most=MOVES_LISTED)
    choice = "takes the largest value" if whose == position.player else "takes the smallest value"
    if root.role == "chance":
        choice = "moves at random, so the average counts"
    turn = f"It is the turn of {_player(position, position.player)}, who {choice}."
    return [f"{turn} For {_player(position, whose)}, {worths}.", *([_best_line(root)] if root.best else [])]


def _best_line(root: Node) -> str:
    """A sentence on the best moves, with who plays each, and on how they end."""
    line = root.best_line
    moves = []
    for node in line[1:]:
        assert node.parent
        mover, above = node.parent.player, node.parent.parent
        again = " again" if above and above.player == mover else ""
        moves.append(f"{player_name(root.position, mover) or f'player {mover}'}{again}: {_move(node.move)}")
    end = line[-1]
    if not end.leaf:
        ending = "chance moves" if end.player == CHANCE else "the opponent moves at random"
    elif end.is_estimate:
        ending = "the depth is used up, and the position is scored"
    else:
        ending = "the game is over" + (f". {end.position.outcome()}" if isinstance(end.position, Game) else "")
    return one_line(f"The best line is {'; '.join(moves)}. Then {ending}.")


def how_often(failure: Attempt, attempts: Sequence[Attempt], reading: Reading) -> list[str]:
    """How many positions failed, and the smallest on which the function failed in each other way."""
    outcomes = [each.outcome(reading) for each in attempts]
    counts = Counter(outcome for outcome in outcomes if outcome is not Outcome.PASSED)
    assignment = failure.sample.assignment
    how_far = "to the end" if assignment.depth is None else f"to depth {assignment.depth}"
    scored_by = "`score`" if assignment.evaluate is None else "`evaluate`"
    lines = [
        f"It failed on {counts.total():,} of {count(len(attempts), 'position')}, searched {how_far} by {scored_by}. "
        f"The one above, `counterexample`, is {_reached(failure.sample)}."
    ]
    for outcome in sorted(counts.keys() - {failure.outcome(reading)}, reverse=True):
        first = attempts[outcomes.index(outcome)]
        error = f" It raised {one_line(described(first.error))}" if outcome is Outcome.RAISED and first.error else ""
        lines.append(f"There was {FAULTS[outcome]} on {counts[outcome]:,}, such as {_reached(first.sample)}.{error}")
    return lines


def mixed_conventions(failure: Attempt, reading: Reading) -> str:
    """What to say if no result is wrong by itself."""
    position = failure.sample.position
    usual = "the player to move" if reading.convention.is_for_mover else _player(position, 0)
    return (
        f"That answer would be right under another convention, but on most positions the function answers for {usual}. "
        "It may answer for player 0 or for the player to move, but must keep to one."
    )


def _reached(sample: Sample) -> str:
    if len(sample.line) > LONGEST_LINE:
        return f"a position {len(sample.line):,} moves from the start"
    return f"the position after {', '.join(map(_move, sample.line))}" if sample.line else "the start"


def _player(position: Position, player: int) -> str:
    name = one_line(player_name(position, player) or "", 32)
    return f"{name} (player {player})" if name and name.lower() != f"player {player}" else f"player {player}"


def _move(move: Move) -> str:
    return one_line(move, 40)
