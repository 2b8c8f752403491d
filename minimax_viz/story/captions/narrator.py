"""What every narrator does: turn an event into a caption, and say what the picture should stress."""

from abc import ABC, abstractmethod
from functools import cached_property
from itertools import chain

from minimax_viz.algorithms.problem import Problem
from minimax_viz.algorithms.pseudocode import CodeLine
from minimax_viz.games.game import Evaluation, Game
from minimax_viz.record.log import Kind, Value, Viewpoint
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event, Recording
from minimax_viz.story.beat import Caption, Columns, Seat, Stress
from minimax_viz.story.captions.phrases import at, called, choosing, line_of_play, mover, name, subject
from minimax_viz.story.notation.numerals import Numerals
from minimax_viz.words import count, one_line

FORMS = {"max": "up", "min": "down", "chance": "oval"}
MEANINGS = {"exact": "exact", "upper": "an upper bound", "lower": "a lower bound"}


class Narrator(ABC):
    """Tells the story of one recorded search. A subclass knows the reasons of one algorithm."""

    title: str
    code: tuple[CodeLine, ...]
    passed_over = "skipped"
    """What a node is called if the search never came to it."""

    def __init__(self, recording: Recording, problem: Problem) -> None:
        self.recording, self.problem = recording, problem

    def caption(self, event: Event) -> Caption:
        """What a lecturer would say at this step."""
        if event.kind == Kind.FINISH and event.node.parent is None:
            return self.conclude(event.node)
        tell = {
            Kind.START: self.start,
            Kind.ENTER: self.enter,
            Kind.EVALUATE: self.evaluate,
            Kind.UPDATE: self.update,
            Kind.CUTOFF: self.cutoff,
            Kind.FINISH: self.finish,
        }
        return tell[event.kind](event)

    # The captions

    def start(self, event: Event) -> Caption:
        """Pose the question."""
        root = event.node
        if root.leaf:
            why = "At depth 0, it is scored as it stands." if tuple(root.position.moves()) else "It has no moves."
            return Caption("What is this position worth?", why)
        return Caption(f"Which move should {self.who(root)} choose {at(root)}, and what is it worth?", self.method())

    @abstractmethod
    def method(self) -> str:
        """The algorithm's idea, in one sentence."""

    @abstractmethod
    def enter(self, event: Event) -> Caption:
        """The search opens an inner node."""

    def evaluate(self, event: Event) -> Caption:
        """The search scores a leaf."""
        node, value = event.node, self.final(event.node)
        ended = not tuple(node.position.moves())
        if node.written and ended:
            reason = self.reading(node) or "It has no moves to search, so its score is read off."
            return Caption(f"{subject(node)} is worth {value}.", reason)
        if node.written:
            reason = self.reading(node) or f"The search looks no further, and takes the estimate {value} for its value."
            return Caption(f"{subject(node)} is at the depth limit: it scores {value}.", reason)
        headline = f"The game is over {at(node)}." if ended else f"The depth limit is reached {at(node)}."
        return Caption(headline, f"{self.grounds(node, ended)} {self.scoring(node)}.")

    def reading(self, leaf: Node) -> str:
        """How a written leaf's value follows from what was written, if that needs saying."""
        return ""

    def grounds(self, leaf: Node, ended: bool) -> str:
        """What a game's leaf gets its score from, up to the word "scores"."""
        if self.evaluation:
            return f"{self.evaluation.facts(leaf.position)}, so this position"
        return "This position" if ended else "The search looks no further. As an estimate, this position"

    def scoring(self, leaf: Node) -> str:
        """The rest of that sentence."""
        return f"scores {self.final(leaf)}"

    @abstractmethod
    def update(self, event: Event) -> Caption:
        """A child's value reaches its parent."""

    def cutoff(self, event: Event) -> Caption:
        """A node skips its remaining moves."""
        return Caption(f"{self.side(event.node)} skips {self.rest(event.node)} {at(event.node)}.", "")

    @abstractmethod
    def finish(self, event: Event) -> Caption:
        """An inner node has its value."""

    def conclude(self, root: Node) -> Caption:
        """The result, fit to stand alone on a slide."""
        return Caption(self.sum_up(root), f"Best line: {self.line()}. {self.effort()}" if root.best else self.effort())

    def sum_up(self, node: Node) -> str:
        """What was found at a finished node."""
        found = f"The value of {name(node)} is {self.worth(node)}"
        return f"{found}: {self.who(node)} {choosing(node.best)}." if node.best else f"{found}."

    def worth(self, node: Node) -> str:
        """A finished node's value, with whatever must be said of it."""
        return self.final(node) + self.whose(node)

    def whose(self, node: Node) -> str:
        """Whose value a node's is, if that needs saying: " for MIN"."""
        return ""

    def line(self) -> str:
        """The best line."""
        line = self.recording.root.best_line
        return line_of_play(line, self.worth(line[-1])) + ("" if line[-1].leaf else ", and then chance decides")

    def effort(self) -> str:
        """How much was read."""
        stats, total = self.recording.stats, self.leaf_total
        if total is None or total == 1:
            read = count(stats.leaves, "leaf", "leaves")
        else:
            read = f"{stats.leaves:,} of {total:,} leaves" if stats.leaves < total else f"all {total:,} leaves"
        cuts = f", with {count(stats.cutoffs, 'cut')}" if stats.cutoffs else ""
        return f"The search read {read}{cuts}."

    # The rest of the picture

    def notes(self) -> list[str]:
        """The conventions in force, for the line under the title."""
        depth, ordering, start = self.recording.depth, self.problem.ordering, self.recording.start
        notes = [] if depth is None else [f"Depth {depth}"]
        notes += [self.score_note(), *(ordering.notes() if ordering else ["Left to right"] * self.recording.explicit)]
        return notes + (start.remarks() if isinstance(start, Game) else [])

    def settings(self) -> list[str]:
        """A few words for each option, by which to tell this search from another of the same algorithm."""
        problem, ordering, start = self.problem, self.problem.ordering, self.recording.start
        named = [name for name, each in getattr(start, "evaluations", {}).items() if each is self.evaluation]
        return [
            "to the end" if self.recording.depth is None else f"depth {self.recording.depth}",
            ordering.notes()[0].lower() if ordering and ordering.order else "moves as given",
            f"{ordering.max_moves} moves wide" if ordering and ordering.max_moves else "all moves",
            f"for {called(start, problem.maximizer)}",
            f"scoring by {named[0] if named else one_line(getattr(problem.evaluate, '__name__', 'score'), 20)}",
        ]

    def score_note(self) -> str:
        """What the numbers mean."""
        start, us = self.recording.start, self.problem.maximizer
        if not isinstance(start, Game):
            return self.scored_for("MAX")
        names = start.player_names
        return self.scored_for("MAX", names[us], names[1 - us] if len(names) == 2 else "the others")

    def scored_for(self, whom: str, us: str = "", them: str = "") -> str:
        """That scores are for `whom`; or else what a built-in evaluation counts, for `us` against `them`."""
        if self.evaluation:
            return f"Score: {self.evaluation.meaning.format(us=us, them=them)}"
        if self.problem.evaluate is None:
            return f"Scores are for {whom}"
        source = getattr(self.problem.evaluate, "__name__", "<lambda>")
        return f"Scores are for {whom}, by {'your evaluation' if source == '<lambda>' else one_line(source, 30)}"

    @property
    def heading(self) -> str:
        """The algorithm, and the game if it has a title."""
        start = self.recording.start
        return f"{self.title} on {start.title}" if isinstance(start, Game) else self.title

    @cached_property
    def evaluation(self) -> Evaluation | None:
        """The built-in evaluation that scored the leaves, if one did."""
        start = self.recording.start
        if not isinstance(start, Game):
            return None
        used = self.problem.evaluate or type(start).score
        return next((each for each in start.evaluations.values() if each.score is used), None)

    def cues(self, event: Event) -> set[str]:
        """The cues of the pseudocode lines to light."""
        return {event.kind, f"{event.kind} {event.node.role}"}

    def stress(self, event: Event) -> Stress:
        """What to light up in the tree."""
        return Stress()

    def running(self, node: Node, step: int) -> str:
        """The label of a node that is open at `step`."""
        return self.write(node.value_at(step))

    def final(self, node: Node) -> str:
        """The label of a finished node."""
        return self.write(node.value, node.bound)

    def unread(self, node: Node) -> str:
        """The label of a node that the search has not reached: the score that it would find there, if known."""
        return "" if node.score is None or self.problem.evaluate else self.write(self.as_read(node))

    def as_read(self, leaf: Node) -> Value:
        """The value that the search makes of a written leaf."""
        return leaf.score

    def arriving(self, child: Node) -> str:
        """A child's value as it reaches the parent."""
        return self.write(child.offer, child.offer_bound)

    def outcome(self, node: Node) -> str:
        """What the player tells of a finished node that the pointer is over."""
        return f"Value {self.final(node)}, {MEANINGS[node.bound or 'exact']}"

    def absence(self, step: int) -> str:
        """What it tells of a node that was passed over at `step`."""
        return f"Skipped by the cut at step {step:,}"

    def seat(self, node: Node) -> Seat:
        """How the mover looks, in the node and at the start of its row."""
        return Seat(self.side(node), node.role, FORMS[node.role], (player,) if (player := mover(node)) else ())

    def leaf_details(self, leaves: list[Node]) -> list[str]:
        """Whatever more must be said at the start of a row of leaves."""
        return []

    def limit_colors(self, node: Node) -> tuple[str, str]:
        """The colours of the players that α and β belong to."""
        return "max", "min"

    def columns(self, node: Node) -> Columns | None:
        """How a node shows a whole payoff, if it does."""
        return None

    def payoff(self, node: Node, step: int) -> tuple[float, ...] | None:
        """The payoff in those columns once `step` is done, if it is known."""
        return None

    def side(self, node: Node) -> str:
        """The mover's role, as rows and captions name it."""
        return node.role.upper()

    # Helpers

    def who(self, node: Node) -> str:
        """The mover's role, with the player's name if the game has one: "MAX (Black)"."""
        return f"{self.side(node)} ({player})" if (player := mover(node)) else self.side(node)

    def rest(self, node: Node) -> str:
        """The moves that a cut skips: "its last 2 moves"."""
        skipped = sum(child.visit is None for child in node.children)
        return "its last move" if skipped == 1 else f"its last {skipped:,} moves"

    def write(self, value: Value, bound: str | None = None) -> str:
        """A value as the pictures and captions show it."""
        return self.numerals.write(value, bound)

    @cached_property
    def numerals(self) -> Numerals:
        """What writes this search's values."""
        scores = (node.value for level in self.recording.root.written_levels() for node in level)
        return Numerals(chain(self.recording.log.values, scores), signed=self.recording.viewpoint is Viewpoint.MOVER)

    @cached_property
    def leaf_total(self) -> int | None:
        """How many leaves an explicit tree has, down to the depth limit. For a game, nobody knows."""
        if not self.recording.explicit:
            return None
        *upper, last = self.recording.root.written_levels()
        return len(last) + sum(not node.children for level in upper for node in level)
