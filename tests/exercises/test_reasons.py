"""Each known mistake is made at each node of many trees, and every sentence of its reason is checked by the search."""

import re
from math import inf
from random import Random

import pytest
from helpers import TEXTBOOK, proved, seeded_tree
from internals import questions_of

import minimax_viz as mv

NODE = r"((?:[Tt]he \d\w\w (?:leaf|child) of )?[A-Z]{1,2})"
NUMBER = r"(−?(?:∞|[\d.]+))"
ITS_VALUE = rf"{NODE}’s value {NUMBER}"
ORDINALS = ["1st", "2nd", "3rd"]
LEVELS = {"its parent": 1, "two levels up": 2, "three levels up": 3}


def number(text):
    return float(text.replace("−", "-").replace("∞", "inf"))


class Facts:
    """What a search did, from its graph and steps alone."""

    def __init__(self, search):
        self.search, self.nodes = search, search.graph.nodes
        self.updates = {step.child: step for step in search.steps if step.kind == "update"}
        self.read = [step.node for step in search.steps if step.kind == "evaluate"]
        self.named = {self.name(node): node for node in self.nodes}
        self.inner = [node for node, facts in self.nodes.items() if facts["visited"] and not facts["leaf"]]

    def name(self, node):
        if not self.nodes[node]["leaf"]:
            return self.nodes[node]["name"]
        only_leaves = all(self.nodes[(*node[:-1], index)]["leaf"] for index in range(node[-1]))
        return f"the {ORDINALS[node[-1]]} {'leaf' if only_leaves else 'child'} of {self.name(node[:-1])}"

    def heard(self, node):
        return [self.updates[child] for child in self.search.graph[node] if child in self.updates]

    def entered_with(self, node, letter):
        return self.nodes[node]["alpha" if letter == "α" else "beta"]

    def earlier_values(self, node, role):
        """What each node of a role above this one had found when the search came here, by that node."""
        above = (node[:depth] for depth in range(len(node)) if self.nodes[node[:depth]]["role"] == role)
        return {each: self.updates[(*each, node[len(each)] - 1)].value for each in above if node[len(each)]}


def limit_after(update, letter):
    return update.alpha if letter == "α" else update.beta


class Claims:
    """The sentences that a reason may have. Each is about `node`, just after `update`, and a student's `answer`."""

    def __init__(self, facts, node, update=None, answer=None, letter=None):
        self.facts, self.node, self.update, self.answer, self.letter = facts, node, update, answer, letter
        self.role = facts.nodes[node]["role"]
        self.offers = [facts.nodes[each.child]["value"] for each in facts.heard(node)]
        self.offers = self.offers[: update.child[-1] + 1] if update else []

    def check(self, kind, reason):
        assert self.fits(kind), (kind, reason)
        for sentence in re.split(r"(?<=\.) (?=[A-Zαβv])", reason):
            tests = [(test, re.fullmatch(pattern, sentence)) for pattern, test in self.sentences().items()]
            assert any(match and test(*match.groups()) for test, match in tests), (sentence, reason)

    def fits(self, kind):
        facts, node, letter, answer = self.facts, self.node, self.letter, self.answer
        if kind == "α or β not handed down":
            return answer in [facts.entered_with(node[:depth], letter) for depth in range(len(node))]
        if kind == "α or β not updated":
            return answer in [facts.entered_with(node, letter), *(limit_after(u, letter) for u in facts.heard(node))]
        if kind == "The other convention on ties":
            return self.update.value == self.other_limit()
        return True

    def other_limit(self):
        return self.facts.entered_with(self.node, "β" if self.role == "max" else "α")

    def is_here(self, name):
        return self.facts.named[name.replace("The", "the")] == self.node

    def sentences(self):
        value = self.update and self.update.value
        return {
            rf"The root starts with ([αβ]) = {NUMBER}\.": lambda letter, limit: (
                self.node == () and self.facts.entered_with((), letter) == number(limit)
            ),
            rf"([αβ]) = {NUMBER} comes down from {NODE}, ([a-z ]+)\.": self.comes_down,
            rf"No (MAX|MIN) node above {NODE} has a value yet, so ([αβ]) is still {NUMBER}\.": self.none_has_a_value,
            rf"No (MAX|MIN) node above {NODE} has found (?:more|less) than {NUMBER}, so ([αβ]) is still that\.": (
                self.none_has_found_more
            ),
            rf"{NODE} is a (MAX|MIN) node, and changes only ([αβ])\.": lambda name, role, letter: (
                self.is_here(name) and role.lower() == self.role and letter != self.letter
            ),
            rf"{NODE} leaves it as it is\.": lambda name: (
                self.is_here(name)
                and limit_after(self.update, self.letter) == self.facts.entered_with(self.node, self.letter)
            ),
            r"Here the test comes first\.": lambda: self.answer == value,
            r"v ([≤<≥>]) [αβ] holds, so ([αβ]) is left as it was\.": lambda sign, letter: (
                self.passes(sign) and limit_after(self.update, letter) != value
            ),
            rf"{NODE}’s value (rises|falls) to {NUMBER} with {NODE}, and ([αβ]) = m..\(., v\), so . \2 to that too\.": (
                self.moved_with
            ),
            rf"([αβ]) only ever \w+, and {ITS_VALUE} (only equals|is not above|is not below) it\.": self.stays,
            rf"{ITS_VALUE} equals [αβ], and this search cuts when [vα] (.) [αβ], so a tie (is|is not) enough\.": (
                lambda name, said, sign, verb: (
                    number(said) == value == self.other_limit() and (verb == "is") == self.is_cut() == (sign in "≤≥")
                )
            ),
            rf"{ITS_VALUE} is (still )?(above|below) that, so its (other moves cannot|next move may) matter\.": (
                self.compares
            ),
            rf"You took the (larger|smaller) value, but {NODE} is a (MAX|MIN) node\.": lambda which, name, role: (
                self.answer == (max if which == "larger" else min)(self.offers) != value and role.lower() == self.role
            ),
            rf"That is only what {NODE} starts from\.": lambda name: (
                self.answer == (-inf if self.role == "max" else inf)
            ),
            r"Any real value replaces it\.": lambda: value != self.answer,
            r"That is α or β\.": lambda: self.answer in [self.facts.entered_with(self.node, each) for each in "αβ"],
            rf"{NODE} keeps the best value that came up to it, even one below α or above β\.": self.is_here,
            rf"{NODE} keeps the (larger|smaller) of the value it has and the one that rises\.": lambda name, which: (
                value == (max if which == "larger" else min)(self.offers)
            ),
            r"That is its true value, but it rests on a leaf which is pruned\.": lambda: (
                self.answer == proved(self.facts.search, self.node, self.facts.nodes)[0]
            ),
            r"The search learns only a bound\.": lambda: len(set(self.interval())) == 2,
            r"The leaves that were read settle its value exactly\.": lambda: len(set(self.interval())) == 1,
            r"The leaves that were pruned below it could (lower|raise) that\.": lambda way: (
                self.interval()[0] < value if way == "lower" else self.interval()[1] > value
            ),
        }

    def interval(self):
        return proved(self.facts.search, self.node, self.facts.read)

    def is_cut(self):
        return (*self.node, self.update.child[-1] + 1) not in self.facts.updates

    def passes(self, sign):
        value, limit = self.update.value, self.other_limit()
        return {"≤": value <= limit, "<": value < limit, "≥": value >= limit, ">": value > limit}[sign]

    def comes_down(self, letter, limit, name, distance):
        setter, found = self.facts.named[name], self.facts.earlier_values(self.node, "max" if letter == "α" else "min")
        is_its_value = found[setter] == number(limit) == self.facts.entered_with(self.node, letter)
        return is_its_value and len(self.node) - len(setter) == LEVELS[distance]

    def none_has_a_value(self, role, name, letter, limit):
        is_unset = number(limit) == self.facts.entered_with(self.node, letter)
        return self.is_here(name) and is_unset and not self.facts.earlier_values(self.node, role.lower())

    def none_has_found_more(self, role, name, limit, letter):
        found = set(self.facts.earlier_values(self.node, role.lower()).values())
        return self.is_here(name) and found == {number(limit)} == {self.facts.entered_with(self.node, letter)}

    def moved_with(self, name, way, limit, child, letter):
        update = self.facts.updates[self.facts.named[child]]
        before = self.offers[: update.child[-1]]
        is_new_best = all(update.value > old if way == "rises" else update.value < old for old in before)
        is_limit = number(limit) == update.value == limit_after(update, letter) == limit_after(self.update, letter)
        return self.is_here(name) and update.node == self.node and is_new_best and is_limit

    def stays(self, letter, name, said, relation):
        value, limit = self.update.value, self.facts.entered_with(self.node, letter)
        holds = {"only equals": value == limit, "is not above": value < limit, "is not below": value > limit}[relation]
        return self.is_here(name) and number(said) == value and holds and limit_after(self.update, letter) == limit

    def compares(self, name, said, still, side, outcome):
        value, limit = self.update.value, self.other_limit()
        is_on_side = value > limit if side == "above" else value < limit
        return (
            self.is_here(name)
            and number(said) == value
            and is_on_side
            and self.is_cut() == (not still) == ("cannot" in outcome)
        )


def exercises(count):
    for seed in range(count):
        rng = Random(seed)
        rules = {"prune_on_equal": rng.random() < 0.7, "update_first": rng.random() < 0.7}
        yield mv.exercise(seeded_tree(rng, depth=rng.choice([2, 3, 4])), **rules)


def parts(grade):
    """The kind, the fact and the reason of the only mistake."""
    return re.fullmatch(r"(.+?): (.+?\.) (?=[A-Zαβ])(.+)", grade.mistakes[0]).groups()


def wrong_limits(facts, node, letter):
    """Those of forgetting to hand down or to update, of updating the wrong one or too often, and of a guess."""
    older = [facts.entered_with(node[:depth], letter) for depth in range(len(node) + 1)]
    return {*older, *(facts.nodes[update.child]["value"] for update in facts.heard(node)), 99}


def test_every_reason_for_a_wrong_window_is_true():
    kinds = set()
    for exercise in exercises(40):
        facts = Facts(exercise.solution)
        for node in facts.inner:
            last = facts.heard(node)[-1]
            for letter in "αβ":
                for answer in wrong_limits(facts, node, letter) - {limit_after(last, letter)}:
                    window = (answer, last.beta) if letter == "α" else (last.alpha, answer)
                    kind, fact, reason = parts(exercise.grade(windows={node: window}))
                    said = re.fullmatch(rf"{NODE} ends with {letter} = {NUMBER}, not {NUMBER}\.", fact).groups()
                    assert (facts.named[said[0]], *map(number, said[1:])) == (node, limit_after(last, letter), answer)
                    Claims(facts, node, last, answer, letter).check(kind, reason)
                    kinds.add(kind)
    assert len(kinds) == 5


def test_every_reason_for_a_wrong_value_or_sign_is_true():
    for exercise in exercises(40):
        facts = Facts(exercise.solution)
        for node in facts.inner:
            last, bound = facts.heard(node)[-1], facts.nodes[node]["bound"]
            true_value = proved(exercise.solution, node, facts.nodes)[0]
            offers = [facts.nodes[update.child]["value"] for update in facts.heard(node)]
            for answer in {min(offers), max(offers), true_value, *(facts.entered_with(node, each) for each in "αβ")}:
                if answer != last.value:
                    kind, _, reason = parts(exercise.grade(values={node: answer}))
                    if bound != "exact" or kind != "A wrong value" or "That is" in reason:  # Or it is a caption.
                        Claims(facts, node, last, answer).check(kind, reason)
            for sign, claim in {"≤": "upper", "≥": "lower", "=": "exact"}.items():
                if claim != bound:
                    kind, _, reason = parts(exercise.grade(values={node: f"{sign}{last.value}"}))
                    Claims(facts, node, last).check(kind, reason)
                    assert (kind == "A bound taken for a value") == (sign == "=")
                    assert (kind == "A value taken for a bound") == (bound == "exact")


def test_every_reason_for_a_wrong_cut_is_true():
    for exercise in exercises(60):
        facts = Facts(exercise.solution)
        skipped = {node for node, each in facts.nodes.items() if each["leaf"] and not each["visited"]}
        for update in facts.updates.values():
            node, rank = update.node, update.child[-1]
            rest = {
                leaf
                for leaf, each in facts.nodes.items()
                if each["leaf"] and leaf[: len(node)] == node and leaf[len(node)] > rank
            }
            if rest:
                is_cut = rest <= skipped
                kind, _, reason = parts(exercise.grade(pruned=list(skipped - rest if is_cut else skipped | rest)))
                assert kind in ("A cut missed" if is_cut else "A cut too early", "The other convention on ties")
                Claims(facts, node, update).check(kind, reason)


def test_every_reason_that_practice_can_give_for_a_number_is_true():
    for exercise in exercises(40):
        facts = Facts(exercise.solution)
        for question in questions_of(exercise):
            step = exercise.solution.steps[question["step"] + 1]
            for field in question.get("fields", ()):
                answers = [float(diagnosis["answer"] or 99) for diagnosis in field["diagnoses"]]
                for place, (answer, diagnosis) in enumerate(zip(answers, field["diagnoses"], strict=True)):
                    if answer != float(field["answer"]) and answer not in answers[:place]:
                        claims = Claims(facts, step.node, step if step.child else None, answer, field["label"])
                        claims.check(diagnosis["kind"], diagnosis["reason"])


def test_a_forgotten_update_is_called_that():
    assert mv.exercise(TEXTBOOK).grade(windows={"B": (-inf, inf)}).message == (
        "α or β not updated: B ends with β = 3, not ∞. "
        "B’s value falls to 3 with the 1st leaf of B, and β = min(β, v), so β falls to that too."
    )


PAYOFFS = mv.Tree([(5, 1, 1), (5, 9, 0), (4, 7, 0), (2, 0, 0)])


@pytest.mark.parametrize(
    "child, kind, reason",
    [
        (1, "A tie", "Both give Player 1 5"),
        (2, "The wrong player’s entry", "5 is more than 4"),
        (3, "A wrong value", "5 is more than 2"),
    ],
)
def test_maxn_tells_a_tie_from_a_worse_payoff(child, kind, reason):
    exercise = mv.exercise(PAYOFFS, algorithm="maxn")
    for grade in (exercise.grade(best_move=child), exercise.grade(value=PAYOFFS.to_list()[child])):
        assert grade.message.startswith(kind) and reason in grade.message
    diagnosis = questions_of(exercise)[child - 1]["diagnosis"]
    assert diagnosis["kind"] == kind and reason in diagnosis["reason"]
