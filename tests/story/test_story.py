"""What a story hands to the diagram: a graph, and its state at each step."""

import networkx as nx
import pytest
from helpers import AVERAGES, ROLES, TEXTBOOK, THREE, Sticks, read_number, trees
from hypothesis import given, settings
from internals import (
    Beat,
    Caption,
    Details,
    Label,
    MoverStyle,
    NodeState,
    NodeText,
    ShownTree,
    Status,
    TreeState,
    node_at,
    notation_of,
    state_at,
    story_of,
    view_of,
)

import minimax_viz as mv


@settings(max_examples=30)
@given(trees(), ROLES)
def test_the_graph_of_a_whole_story_is_the_searchs_own_with_details_on_each_node(data, roles):
    search = mv.alphabeta(mv.Tree(data, roles=roles))
    story, folded = story_of(search)
    graph = story.tree.graph(folded)
    assert all(isinstance(graph.nodes[node].pop("details"), Details) for node in search.graph)
    assert (dict(graph.nodes), dict(graph.edges)) == (dict(search.graph.nodes), dict(search.graph.edges))


def test_a_folded_graph_is_a_tree_that_accounts_for_every_node():
    search = mv.alphabeta(mv.Tree.random(3, 9, seed=1))
    story, folded = story_of(search, most_nodes=12)
    graph = story.tree.graph(folded)
    nodes = [node_at(graph, node) for node in graph]
    folds = [int(text.value.removesuffix(" more")) for node in nodes if node.is_fold for text in node.details.texts]
    shown = [node for node in nodes if not node.is_fold]
    assert nx.is_arborescence(graph) and folds
    assert len(shown) + sum(folds) + sum(node.details.hidden_below for node in nodes) == len(search.graph)


@settings(max_examples=30)
@given(trees(most=12), ROLES)
def test_each_step_has_the_states_that_the_steps_so_far_give(data, roles):
    search = mv.alphabeta(mv.Tree(data, roles=roles))
    story, folded = story_of(search)
    statuses, values = dict.fromkeys(search.graph, Status.WAITING), {}
    for number, step in enumerate(search.steps[1:], 1):
        statuses[step.node] = Status.FINISHED if step.kind in ("evaluate", "finish") else Status.OPEN
        values[step.node] = step.value
        if step.kind == "cutoff":
            waiting = (node for node in nx.descendants(search.graph, step.node) if statuses[node] is Status.WAITING)
            statuses.update(dict.fromkeys(waiting, Status.SKIPPED))
        state = state_at(story, folded, number)
        assert {node: state.of_node(node).status for node in search.graph} == statuses
        assert {node: read_number(state.of_node(node).text.value.lstrip("≤≥")) for node in values} == values
        assert [rise.child for rise in state.rises] == ([step.child] if step.kind == "update" else [])
        assert (str(story.caption(number, folded)), state.is_cut) == (step.text, step.kind == "cutoff")


@pytest.mark.parametrize(
    "search",
    [
        mv.alphabeta(TEXTBOOK),
        mv.negamax(Sticks(5), prune=True),
        mv.maxn(THREE),
        mv.paranoid(THREE, prune=True),
        mv.expectiminimax(AVERAGES),
        mv.trace(lambda tree: max(map(min, tree)), TEXTBOOK),
    ],
    ids=repr,
)
def test_details_foretell_exactly_the_texts_that_a_node_will_show(search):
    story, folded = story_of(search)
    states = [story.state(Beat(step), folded) for step in range(len(search.steps))]
    for node, details in story.tree.graph(folded).nodes(data="details"):
        assert {state.of_node(node).text for state in states} == details.texts
        assert {note.text.replace("β", "α") for state in states for note in state.of_node(node).notes} == details.limits


@pytest.mark.parametrize(
    ("search", "calls"),
    [(mv.minimax, []), (mv.alphabeta, []), (mv.maxn, []), (mv.expectiminimax, []), (mv.negamax, [(0, 1)])],
)
def test_drawing_calls_the_users_evaluation_only_for_the_root_moves_and_to_see_that_negamax_is_zero_sum(
    search, calls, tmp_path
):
    def evaluate(position, player):
        made.append((position.left, player))
        return position.score(player)

    made = []
    result = search(Sticks(3), 2, evaluate=evaluate)
    made.clear()
    result.save(tmp_path / "a.html")
    assert sorted(made) == [*calls, (1, 0), (2, 0)]


def test_drawing_paranoid_search_asks_for_the_other_players_scores_at_the_leaves_that_were_read():
    def evaluate(position, player):
        made.add((position.to_list(), player))
        return position.score(player)

    made = set()
    search = mv.paranoid([[(6, 3, 1)], [(4, 4, 2), (3, 1, 6)]], evaluate=evaluate, prune=True)
    made.clear()
    search.plot()
    assert made == {(payoff, player) for payoff in [(6, 3, 1), (4, 4, 2)] for player in (1, 2)}


class Branch:
    """A node of a uniform tree that no search has recorded."""

    is_visited = True

    def __init__(self, parent=None, rank=0):
        self.parent, self.rank = parent, rank
        self.path = (*parent.path, rank) if parent else ()
        self.depth = len(self.path)
        self.children = [Branch(self, rank) for rank in range(9 if self.depth < 3 else 0)]
        self.below = sum(1 + child.below for child in self.children)
        self.main_line = [self, *(self.children[4].main_line if self.children else ())]


class Branches(ShownTree):
    def node_attributes(self, node):
        return {"depth": node.depth, "role": "max", "leaf": not node.children, "value": 40 + node.depth}

    def details(self, node):
        return Details(frozenset({NodeText()}), notation_of(mv.minimax(0)), MoverStyle("MAX"))


class TopDown:
    """The story of a breadth-first search, which finishes a row at each step."""

    tree, last_step = Branches(Branch(), None), 4

    def steps(self, folded):
        return list(range(self.last_step + 1))

    def caption(self, step, folded):
        return Caption(f"{step} rows are done.", "")

    def state(self, beat, folded):
        def of_node(id):
            status = Status.FINISHED if folded.by_id[id].depth < beat.step else Status.WAITING
            (text,) = self.tree.shown(folded.by_id[id], is_folded=False).details.texts
            return NodeState(status, text)

        return TreeState(of_node)


def test_a_story_that_is_not_depth_first_is_folded_laid_out_and_drawn():
    view = view_of(TopDown())
    assert (4, 4, 4) in view.folded.by_id and not view.folded.is_whole
    assert view.caption(Beat(2)).headline == "2 rows are done."
    words = {each.mark.text for each in view.draw(Beat(2)).marks if isinstance(each.mark, Label)}
    assert {"40", "41"} <= words and "42" not in words
