"""The two lines of play that decide a game's answer, and the captions that play them out.

One is the best line. The other refutes the *rival*: of the moves that were not chosen, the one that looks best one
move ahead. The search passes down both, so each of their moves has a step of its own.
"""

from functools import cached_property

from minimax_viz.captions.caption import Caption, Explanations
from minimax_viz.captions.move_table import for_whom
from minimax_viz.captions.names import LONGEST_NAME, at, called, line_of_play
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.scores import Tally, tally_as_it_stands
from minimax_viz.captions.wins import how_it_is_won, verdict, what_quicker_tie_does
from minimax_viz.record.reasons import deciding_line, is_capped, matches_best, other_moves, reply_to
from minimax_viz.record.recording import Event, Node
from minimax_viz.words import listing, one_line

MOST_MOVES = 400
"""Of more moves than this, none is scored as it stands."""


class KeyLines:
    """The key lines below `root`. There are none in an explicit tree, nor where no move is known to be best."""

    def __init__(self, narrator: Narrator, root: Node) -> None:
        self.narrator = narrator
        self.notation = narrator.notation
        self.root = root
        self.chosen = None if root.written else root.best

    @cached_property
    def lines(self) -> list[list[Node]]:
        """The best line, and then the rival's. Each begins with a move at the root."""
        return [deciding_line(move) for move in (self.chosen, self.rival) if move]

    @cached_property
    def rival(self) -> Node | None:
        """The other move that looks best, and of several that look alike, one that is worse than the chosen move.

        A tied move that wins sooner or loses later comes before any of those.
        """
        if self.chosen is None or self.root.height < 2:
            return None
        if self.root.parent is None and self.narrator.quicker_tie:
            return self.narrator.quicker_tie
        others = list(filter(is_capped, other_moves(self.root)))
        if not self.looks:
            others = [move for move in others if not matches_best(move)]
        return max(others, key=lambda move: (self._appeal(move), not matches_best(move)), default=None)

    @cached_property
    def looks(self) -> dict[Node, Tally]:
        """What each move scores as it stands; nothing, if that tells none of the unfinished games from a draw."""
        moves = self.root.children
        if self.chosen is None or self.root.height < 2 or len(moves) > MOST_MOVES:
            return {}
        looks = {move: tally for move in moves if (tally := self.as_it_stands(move))}
        has_estimates = any(tally.score for move, tally in looks.items() if not move.leaf)
        are_alike = len({tally.score for tally in looks.values()}) == 1
        return looks if len(looks) == len(moves) and has_estimates and not are_alike else {}

    def as_it_stands(self, node: Node) -> Tally | None:
        """What a node would score if the search stopped there, from the point of view that values have at the root."""
        try:
            return tally_as_it_stands(node, for_whom(self.root, self.notation), self.notation)
        except Exception:  # The user's evaluation need not be made for positions that the search never scored.
            return None

    def _appeal(self, move: Node) -> float:
        """How good a move looks to the player who makes it."""
        score = self.looks[move].score if self.looks else 0
        return -score if self.root.goal == "min" else score

    # The captions

    def caption(self, event: Event, since: int | None, said: Explanations) -> Caption | None:
        """The caption of a step that plays a move of a key line. `since` is the step that was shown before."""
        node = event.child or event.node
        line = next((line for line in self.lines if node in line), None)
        if line is None or event.step != step_that_plays(node):
            return None
        reason = self.narrator.why_score(node) if node.leaf else ""
        if node == line[0]:
            if self.looks and not node.leaf:
                reason = f"As it stands, it scores {self.notation.write(self.looks[node].score)}."
            return Caption(self._first_move(node), said.if_time(reason))
        assert node.parent
        if since == node.parent.first:
            return Caption(f"{self._next_move(node)}.", reason)
        if not node.leaf or node.parent == line[0]:
            return Caption(f"{at(node.parent, opens_sentence=True)}, {self._next_move(node)}.", reason)
        moves = line_of_play([self.root, *line], "")
        if line[0] == self.chosen:
            return Caption(f"The best line is {moves}.", reason)
        if line[0].bound == "exact":
            return Caption(f"The best line with {_move(line[0])} is {moves}.", reason)
        return Caption(f"With {_move(line[0])}, play may go {moves}.", reason)

    def _first_move(self, move: Node) -> str:
        """A sentence that brings in a move at the root, and says why it is worth watching."""
        tries = f"{self.notation.mover_called(self.root)} tries {_move(move)}"
        if move == self.chosen:
            return f"{tries}, the move that it will choose."
        if self.root.parent is None and move == self.narrator.quicker_tie:
            return f"{tries}, which {what_quicker_tie_does(move)}, but for the same score."
        if self.looks:
            return f"{tries}, which {self._how_it_looks(move)} one move ahead."
        return f"{tries}, which will prove a mistake."

    def _how_it_looks(self, rival: Node) -> str:
        """How the rival compares with the chosen move as they stand, as a predicate."""
        assert self.chosen
        appeal, to_beat = self._appeal(rival), self._appeal(self.chosen)
        better = [move for move in self.looks if self._appeal(move) > appeal]
        if appeal == to_beat:
            return f"looks as good as {_move(self.chosen)}"
        if appeal > to_beat:
            return f"looks better than {_move(self.chosen)}" if better else "looks best"
        return "looks second best" if better == [self.chosen] else f"looks worse than {_move(self.chosen)}"

    def _next_move(self, move: Node) -> str:
        """A later move of a line, as a clause. Below a bound it need not be the best, only good enough."""
        parent = move.parent
        assert parent and parent.parent
        player = self.notation.mover_called(parent)
        if parent.player == parent.parent.player:
            return f"{player} goes on with {_move(move)}"
        return (
            f"{player}’s best reply will be {_move(move)}" if move == parent.best else f"{player} replies {_move(move)}"
        )

    def why_not_rival(self) -> str:
        """A sentence on why the rival was not chosen, unless the word on ties says all there is to say."""
        rival, chosen = self.rival, self.chosen
        if rival is None or chosen is None:
            return ""
        looks_better = self._appeal(rival) > self._appeal(chosen)
        if matches_best(rival) and (rival.bound == "exact" or not looks_better):
            return ""
        if verdict(rival) == "loses":
            fate = f"loses: {how_it_is_won(rival)}"
        elif verdict(rival) == "wins":
            fate = f"wins with a score of only {self.narrator.worth_to_mover(rival)}"
        else:
            replies = listing(map(_move, reply_to(rival)), most=3)
            fate = f"is worth {self.narrator.worth_to_mover(rival)}{f' after the reply {replies}' if replies else ''}"
        move = called(rival, opens_sentence=True)
        if looks_better:
            return f"{move} looks better at first, but {fate}."
        return f"{move} {fate}."


def step_that_plays(move: Node) -> int:
    """The step at which to show a move of a key line: as its node is entered, or as a leaf's score rises."""
    return move.last + 1 if move.leaf else move.first


def _move(node: Node) -> str:
    return one_line(node.move, LONGEST_NAME)
