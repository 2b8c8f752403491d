"""Every number and sign in a quick caption is held against the tree itself."""

import operator
import re
from math import inf

import pytest
from helpers import AVERAGES, NUMBER, ROLES, SIGNS, TEXTBOOK, THREE, Dice, read_number, told, trees
from hypothesis import example, given, settings
from hypothesis import strategies as st
from students import textbook

import minimax_viz as mv

WORTH = f"(?:at most |at least |[≤≥])?{NUMBER}"
WORTHS = f"{WORTH}(?:(?:, | and ){WORTH})*"
NODE = r"[A-Z]+(?:’s \d+\w\w (?:leaf|child))?"
SIDE = "(?:MAX|MIN)"
PACES = [{"pace": "leaf"}, {"pace": "node"}, {"duration": 10}, {"duration": 20}, {"duration": 40}]
SEARCHES = {
    "minimax": mv.minimax,
    "alphabeta": mv.alphabeta,
    "strict": lambda tree: mv.alphabeta(tree, prune_on_equal=False, update_first=False),
    "negamax": lambda tree: mv.negamax(tree, prune=True),
}


def holds(worth, true_value):
    """Whether a value such as "3", "≤2" or "at least 5" is true of a number."""
    sign, number = re.fullmatch(f"(.*?)({NUMBER})", worth).groups()
    test = {"": operator.eq, "at most ": operator.le, "at least ": operator.ge, **SIGNS}[sign]
    return test(true_value, read_number(number))


class Examiner:
    """Knows the true value of every node, and strikes each claim from a caption once it has checked it."""

    def __init__(self, tree, search, is_negamax):
        self.search, self.graph, self.is_negamax = search, search.graph, is_negamax
        self.for_max = dict(mv.minimax(tree).graph.nodes(data="value"))
        self.ids = {name: node for node, name in self.graph.nodes(data="name")}
        self.steps = list(search.steps)

    def side(self, node):
        return self.graph.nodes[node]["role"].upper()

    def true(self, node, side):
        """A node's value, as this side writes it."""
        return -self.for_max[node] if self.is_negamax and side == "MIN" else self.for_max[node]

    def find(self, words):
        name, _, place = words.partition("’s ")
        return (*self.ids[name], int(re.match(r"\d+", place)[0]) - 1) if place else self.ids[name]

    def returned(self, node, number):
        """The children whose values have reached a node by a step."""
        return [step.child for step in self.steps[: number + 1] if step.kind == "update" and step.node == node]

    def is_offer(self, worth, node, children, held):
        """Whether a worth is true of one of these children, and has the number that the node held."""
        has_number = read_number(re.search(NUMBER, worth)[0]) == held
        return has_number and any(holds(worth, self.true(child, self.side(node))) for child in children)

    def all_hold(self, worths, nodes, side):
        pairs = zip(re.findall(WORTH, worths), nodes, strict=True)
        return all(holds(worth, self.true(node, side)) for worth, node in pairs)

    def unchecked(self, caption, number, since):
        """What is left of a caption without the claims that are true."""
        step, stats = self.steps[number], self.search.stats
        node, side = step.node, self.side(step.node)
        children = self.returned(node, number)
        new = [child for child in children if child not in self.returned(node, since)]
        old = [child for child in children if child not in new]
        before = next((s.value for s in self.steps[since::-1] if s.node == node and s.kind == "update"), None)
        goal = "largest" if self.is_negamax or side == "MAX" else "smallest"
        skipped = sum(not self.graph.nodes[child]["visited"] for child in self.graph[node])

        def is_worth(name, worth, whose):
            return holds(worth, self.true(self.find(name), whose or self.side(self.find(name))))

        def is_held_above(other, letter, worth):
            above = [node[:depth] for depth in range(len(node)) if self.side(node[:depth]) == other != side]
            limit = step.beta if self.is_negamax or side == "MAX" else step.alpha
            limit = -limit if self.is_negamax else limit
            held = [latest_value(each) for each in above]
            return letter == ("α" if self.is_negamax or other == "MAX" else "β") and read_number(worth) == limit in held

        def latest_value(each):
            return next(s.value for s in self.steps[number::-1] if s.node == each)

        def passed_down(levels):
            top, limit = node[: -int(levels)], step.beta if self.is_negamax or side == "MAX" else step.alpha
            passed = [self.side(node[:depth]) for depth in range(len(top), len(node))]
            return side in passed[1:] and passed[0] != side and abs(latest_value(top)) == abs(limit)

        def is_weighed(one, other):
            worths = {one, other}
            return all(any(holds(worth, self.true(child, side)) for child in children) for worth in worths)

        def may_tie(words):
            level = [child for child in children if self.graph.nodes[child]["value"] in (step.value, -step.value)]
            return int(words.split()[0]) < len(level) if words[0].isdigit() else self.find(words) in level

        claims = {
            f"what is ({NUMBER}) for MAX is ({NUMBER}) for MIN": (
                lambda for_max, for_min: read_number(for_max) == self.for_max[step.child] == -read_number(for_min)
            ),
            f"{side} takes the {goal} of ({WORTHS})": lambda worths: self.all_hold(worths, self.graph[node], side),
            f"({NODE}) (?:is|ends with a bound:) ({WORTH})(?: for ({SIDE}))?": is_worth,
            f"so ({WORTH}) for {side}": lambda worth: holds(worth, self.true(step.child, side)),
            rf"(?:(?:first|next) (\d+) moves )?bring ({WORTHS})": (
                lambda many, worths: int(many or len(new)) == len(new) and self.all_hold(worths, new, side)
            ),
            r"(?:first|next) (\d+) moves are": lambda many: int(many) == len(new),
            f"{side} keeps ({WORTH})": lambda worth: self.is_offer(worth, node, old, step.value),
            f"replaces {side}’s ({WORTH})": lambda worth: self.is_offer(worth, node, old, before),
            f"{side}’s best is now ({WORTH})": lambda worth: self.is_offer(worth, node, new, step.value),
            f"so ([αβ]) is ({NUMBER})": lambda letter, n: read_number(n) == {"α": step.alpha, "β": step.beta}[letter],
            f"({SIDE}) already has ([αβ]) = ({NUMBER})": is_held_above,
            r"passed down (\d+) levels": passed_down,
            f"Nothing can beat ({WORTH})": lambda w: self.is_offer(w, node, children, step.value),
            f"{side} began with ({NUMBER})": lambda n: read_number(n) == (-inf if goal == "largest" else inf),
            r"prune (\d+) moves?": lambda many: int(many) == skipped,
            f"({WORTH}) (?:cannot beat|ties with|has [a-z ]+) ({WORTH})": is_weighed,
            f"({NUMBER}) ([<>]) ({NUMBER})": (
                lambda a, sign, b: is_weighed(a, b) and SIGNS[sign](read_number(a), read_number(b))
            ),
            r"read (?:all )?(\d+)(?: of \d+)? lea": lambda many: int(many) == stats.leaves,
            r"with (\d+) cuts?": lambda many: int(many) == stats.cutoffs,
            f"({NODE}|\\d+ other moves)(?=(?:(?:, | and ){NODE})* (?:is worth as|are worth as|may be))": may_tie,
            r"takes its (\d+)\w\w move": lambda place: self.search.best_move == int(place) - 1,
        }
        for pattern, is_true in claims.items():
            caption = re.sub(pattern, lambda m, is_true=is_true: "" if is_true(*m.groups()) else m[0], caption)
        return caption


@settings(max_examples=150)
@given(trees(most=14), ROLES, st.sampled_from(list(SEARCHES)), st.sampled_from(PACES))
@example(TEXTBOOK, ["max", "min"], "alphabeta", {"pace": "leaf"})
@example([-inf], ["min"], "negamax", {"pace": "leaf"})
@example(TEXTBOOK, ["max", "min"], "negamax", {"pace": "node"})
@example([3, [[1, [2, 9], [2, 8]], 7]], ["max", "min"], "alphabeta", {"pace": "leaf"})
@example([5, [[[4, 9]]]], ["max", "min"], "alphabeta", {"pace": "node"})
@example([[1, 2], [3, 4], [0, 9], [5, 6], [7, 1]], ["max", "min"], "alphabeta", {"duration": 30})
def test_each_number_and_sign_in_a_summary_is_true_at_its_step(data, roles, algorithm, look):
    tree = mv.Tree(data, roles=roles)
    search = SEARCHES[algorithm](tree)
    examiner, since = Examiner(tree, search, algorithm == "negamax"), 0
    for frame in told(search, **look):
        if frame.caption != search.steps[frame.step].text:  # A step's own caption has its own tests.
            left = examiner.unchecked(frame.caption, frame.step, since)
            assert not re.search(NUMBER, left), (frame.step, frame.caption, left)
        since = frame.step


def test_the_examiner_lets_no_false_claim_pass():
    examiner = Examiner(mv.Tree(TEXTBOOK), mv.alphabeta(TEXTBOOK), False)
    assert examiner.unchecked("C is at most 2: MAX keeps 3.", 16, 14) == ": ."
    for false in ("C is at least 3", "C is 4", "MAX keeps 2", "MIN keeps 3", "prune 1 move"):
        assert examiner.unchecked(false, 16, 14) == false


def captions(search, **look):
    return [frame.caption for frame in told(search, **look)]


def test_the_textbook_search_a_node_at_a_time():
    assert captions(mv.alphabeta(TEXTBOOK), pace="node") == [
        "Which move should MAX choose at A?\nMAX wants the largest value; its opponent MIN, the smallest.",
        "MIN takes the smallest of 3, 12 and 8: B is 3.\nMIN began with ∞, the worst for it.",
        "C is at most 2, but MAX already has α = 3: prune 2 moves.\n"
        "α is what MAX can already count on. MAX gains nothing here.",
        "C ends with a bound: ≤2.\nIts exact value cannot matter.",
        "MIN takes the smallest of 14, 5 and 2: D is 2.",
        "The value of A is 3: MAX moves to B.\nThe search read 7 of 9 leaves, with 1 cut.",
    ]


def test_a_cut_says_where_its_cause_is_unless_that_is_the_parent():
    cuts = [frame.headline for frame in told(mv.alphabeta([5, [[[5, 9]]]]), pace="node") if frame.is_cut]
    assert cuts == ["E is at most 5, and MAX already has α = 5 at A: prune 1 move."]


def test_an_idea_is_explained_only_the_first_time():
    cuts = [frame for frame in told(mv.alphabeta([3, [2, 9], [1, 9], [0, 9]]), pace="node") if frame.is_cut]
    assert [bool(frame.reason) for frame in cuts] == [True, False, False]
    assert sum("no moves to search" in step.text for step in mv.minimax(TEXTBOOK).steps) == 1


@pytest.mark.parametrize(
    ("search", "pace", "sentence"),
    [
        (mv.maxn(THREE), "node", "Player 2 takes the largest of its own 3 and 2: B is (6, 3, 1)."),
        (mv.maxn(THREE), "leaf", "C is (4, 4, 2): Player 1 keeps (6, 3, 1)."),
        (mv.paranoid(THREE), "node", "MIN takes the smallest of 6 and 1: B is 1 for Player 1."),
        (mv.expectiminimax(AVERAGES), "node", "Chance weighs 3, 12 and 9: B is 8 on average."),
        (mv.expectiminimax(AVERAGES), "leaf", "B’s 2nd leaf is 12, with probability 1/3: the sum so far is 5."),
        (
            mv.expectiminimax(Dice(turn=3)),
            "leaf",
            "After roll, outcome 1 scores −2, with probability 1/2: the sum so far is −1.",
        ),
        (mv.minimax([[1, 2], 5]), "leaf", "A’s 2nd child is 5: it replaces MAX’s 1."),
        (mv.minimax(mv.Othello(), 2), "node", "After d3, MIN takes the smallest of 0, 0 and 0: move c3, worth 0."),
        (mv.trace(textbook, TEXTBOOK), "node", "The call for B returned 3, given 3, 12 and 8."),
        (mv.compare(mv.minimax(TEXTBOOK), mv.alphabeta(TEXTBOOK)), "node", "Alpha-beta: C ends with a bound: ≤2."),
        (mv.deepen(mv.Othello(), 2), "node", "Now to depth 2, with d3 tried first."),
    ],
)
def test_each_kind_of_search_has_its_own_words(search, pace, sentence):
    assert sentence in [frame.headline for frame in told(search, pace=pace)]
