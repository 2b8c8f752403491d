"""The words of a game's last frame: what each move is worth, and the reply that holds it to that."""

from collections.abc import Sequence

from minimax_viz.games.game import Game
from minimax_viz.record.log import Viewpoint
from minimax_viz.record.node import Node
from minimax_viz.record.reasons import MAY_BE_WORSE, deciding_line, merit, turns
from minimax_viz.story.captions.conventions import built_in_evaluation
from minimax_viz.story.captions.narrator import AT_BEST, Narrator
from minimax_viz.story.captions.phrases import line_of_play
from minimax_viz.story.notation.names import LONGEST_NAME, likelihood, mover_name, player_name_or
from minimax_viz.story.notation.notation import Notation
from minimax_viz.story.why import Candidate, LineKind, TableLine, Why
from minimax_viz.words import count, one_line

MOST_LISTED = 40
"""No table has room for more moves."""
REFUTATION = "A reply that refutes it"


def candidate(child: Node, notation: Notation) -> Candidate:
    """One move of a finished node."""
    assert child.parent
    own_turn, *later_turns = turns(deciding_line(child))
    if not _is_held(child):
        own_turn, later_turns = [child], []
    reply = _moves(later_turns[0]) if later_turns else ""
    is_chosen, is_exact = child == child.parent.best, child.bound == "exact"
    return Candidate(child.move, _worth(child, notation), is_chosen, _moves(own_turn[1:]), reply, is_exact)


def ranked(root: Node) -> list[Node]:
    """A node's moves: the chosen one, the others of known value from the best down, and then those with a bound."""
    if root.role == "chance":
        return root.children

    def standing(child: Node) -> tuple[bool, bool, bool, float]:
        is_skipped = child.visit is None
        return child != root.best, is_skipped, child.bound != "exact", 0 if is_skipped else -merit(child)

    return sorted(root.children, key=standing)


def for_whom(root: Node, notation: Notation) -> int:
    """The player whom the worths of a node's moves are for."""
    return notation.problem.maximizer if root.recording.viewpoint is Viewpoint.MAX else root.player


def worth_heading(root: Node, notation: Notation) -> str:
    """Whom the worths of a node's moves are for, in words: "to Black"."""
    player = for_whom(root, notation)
    role = "MAX" if player == notation.problem.maximizer else "MIN"
    is_payoff = root.recording.viewpoint is Viewpoint.EVERYONE
    return f"to {notation.side(root) if is_payoff else player_name_or(role, root.recording.start, player)}"


def move_heading(root: Node, notation: Notation) -> str:
    """What stands over a node's moves: "Black plays"."""
    return "Chance gives" if root.role == "chance" else f"{mover_name(root) or notation.side(root)} plays"


def why_chosen(narrator: Narrator, root: Node) -> Why:
    """The last frame of the search below a finished node."""
    notation, moves = narrator.notation, ranked(root)
    candidates = [candidate(child, notation) for child in moves]
    listed = list(zip(moves[:MOST_LISTED], candidates, strict=False))
    headings = (
        move_heading(root, notation),
        _reply_heading(root, [child for child, each in listed if each.reply], notation),
        _ending_heading([child for child, each in listed if each.is_exact], notation),
        f"Worth {worth_heading(root, notation)}",
    )
    lines = [TableLine(LineKind.HEADING, headings)]
    for place, (child, each) in enumerate(listed):
        instead = _rest(moves[place:], notation)
        is_first_bound = not each.is_exact and (place == 0 or candidates[place - 1].is_exact)
        if is_first_bound and each.reply:
            lines.append(TableLine(LineKind.HEADING, ("", REFUTATION, "", ""), instead=instead))
        turn = ", ".join(filter(None, [_moves([child]), each.rest_of_turn]))
        if root.odds:
            turn += f" ({likelihood(child)})"
        cells = (turn, each.reply, _ending(child, notation), each.worth)
        lines.append(TableLine(LineKind.MOVE, cells, range(len(cells)) if each.is_chosen else (), instead))
    if unlisted := moves[MOST_LISTED:]:
        lines.append(TableLine(LineKind.NOTE, [_rest(unlisted, notation)], instead=_rest(unlisted, notation)))
    kind = "outcome" if root.odds else "move"
    key = f"what each {kind} is worth {worth_heading(root, notation)}"
    return Why(lines, _best_line(narrator, root), candidates, key, root.best_line[-1].path if root.best else ())


def _is_held(child: Node) -> bool:
    """Whether the search has shown that a move is worth no more to its player than its number."""
    assert child.parent
    return child.offer_bound in ("exact", MAY_BE_WORSE.get(child.parent.goal, "exact"))


def _worth(child: Node, notation: Notation) -> str:
    assert child.parent
    if child.visit is None:
        return "skipped"
    return (
        notation.write(child.value[child.parent.player]) if isinstance(child.value, tuple) else notation.arriving(child)
    )


def _moves(turn: Sequence[Node]) -> str:
    return ", ".join(one_line(node.move, LONGEST_NAME) for node in turn)


def _reply_heading(root: Node, answered: Sequence[Node], notation: Notation) -> str:
    """What stands over the best replies to these moves, with the player's name if they are all one player's."""
    repliers = [turns(deciding_line(child))[0][-1] for child in answered]
    names = {mover_name(node) or notation.side(node) for node in repliers}
    reply = "best move" if root.odds else "best reply"
    return f"{names.pop()}’s {reply}" if len(names) == 1 else f"The {reply}"


def _ending_heading(exact: Sequence[Node], notation: Notation) -> str:
    """What stands over the ends of these moves' lines."""
    if notation.recording.viewpoint is Viewpoint.EVERYONE:
        return "Payoff"
    evaluation = built_in_evaluation(notation.problem)
    if evaluation is None or evaluation.counted is None:
        return "In the end"
    ends_with_reply = all(len(turns(deciding_line(child))) <= 2 for child in exact)
    return f"{evaluation.counted.name} {'then' if ends_with_reply else 'in the end'}"


def _ending(child: Node, notation: Notation) -> str:
    """How a move's best line ends. A line that gives only a bound may not be how play would go, so it has no words."""
    assert child.parent
    if child.bound != "exact":
        return ""
    if isinstance(child.value, tuple):
        return notation.final(child)
    end = child.best_line[-1]
    position, evaluation = end.position, built_in_evaluation(notation.problem)
    if not end.leaf:
        return "Chance decides"
    if not end.is_estimate:
        return position.outcome() if isinstance(position, Game) else ""
    if evaluation is None or evaluation.counted is None:
        return ""
    us = for_whom(child.parent, notation)
    ours, theirs = (notation.write(evaluation.counted.of(position, player)) for player in (us, 1 - us))
    return f"{ours} to {theirs}"


def _rest(moves: Sequence[Node], notation: Notation) -> str:
    """A note that counts some moves, and says what the best of them may be worth."""
    parent = moves[0].parent
    assert parent
    if parent.odds:
        return f"and {count(len(moves), 'more outcome')}"
    counted = f"and {count(len(moves), 'more move')}"
    if not all(map(_is_held, moves)):
        return counted
    best = max(moves, key=merit)
    value = best.value[parent.player] if isinstance(best.value, tuple) else best.offer
    return f"{counted}, worth {AT_BEST[MAY_BE_WORSE[parent.goal]]} {notation.write(value)}"


def _best_line(narrator: Narrator, root: Node) -> list[TableLine]:
    """A note with the best line, if that goes on past the reply."""
    line = root.best_line
    if len(turns(line[1:])) <= 2:
        return []
    return [TableLine(LineKind.NOTE, [f"Best line: {line_of_play(line, narrator.worth(line[-1]))}"])]
