"""What a story hands to the diagram: a graph, and a beat for each step."""

import networkx as nx
import pytest
from helpers import AVERAGES, ROLES, TEXTBOOK, THREE, Sticks, read_number, trees
from hypothesis import given, settings
from internals import Status, story_of

import minimax_viz as mv


@settings(max_examples=30)
@given(trees(), ROLES)
def test_the_graph_of_a_whole_story_is_the_searchs_own_with_a_vertex_on_each_node(data, roles):
    search = mv.alphabeta(mv.Tree(data, roles=roles))
    story, excerpt = story_of(search)
    graph = story.graph(excerpt)
    assert [graph.nodes[node].pop("vertex").id for node in search.graph] == list(search.graph)
    assert (dict(graph.nodes), dict(graph.edges)) == (dict(search.graph.nodes), dict(search.graph.edges))


def test_a_folded_graph_is_a_tree_that_accounts_for_every_node():
    search = mv.alphabeta(mv.Tree.random(3, 9, seed=1))
    story, excerpt = story_of(search, most_items=12)
    graph = story.graph(excerpt)
    vertices = [vertex for _, vertex in graph.nodes(data="vertex")]
    folds = [int(text.value.removesuffix(" more")) for vertex in vertices if vertex.is_fold for text in vertex.texts]
    shown = [vertex for vertex in vertices if not vertex.is_fold]
    assert nx.is_arborescence(graph) and folds
    assert len(shown) + sum(folds) + sum(vertex.hidden_below for vertex in vertices) == len(search.graph)


@settings(max_examples=30)
@given(trees(most=12), ROLES)
def test_each_beat_has_the_states_that_the_steps_so_far_give(data, roles):
    search = mv.alphabeta(mv.Tree(data, roles=roles))
    story, excerpt = story_of(search)
    statuses, values = dict.fromkeys(search.graph, Status.WAITING), {}
    for number, step in enumerate(search.steps[1:], 1):
        statuses[step.node] = Status.FINISHED if step.kind in ("evaluate", "finish") else Status.OPEN
        values[step.node] = step.value
        if step.kind == "cutoff":
            waiting = (node for node in nx.descendants(search.graph, step.node) if statuses[node] is Status.WAITING)
            statuses.update(dict.fromkeys(waiting, Status.SKIPPED))
        beat = story.beat(number, excerpt)
        assert {node: beat.state(node).status for node in search.graph} == statuses
        assert {node: read_number(beat.state(node).text.value.lstrip("≤≥")) for node in values} == values
        assert [rise.child for rise in beat.rises] == ([step.child] if step.kind == "update" else [])
        assert (str(beat.caption), beat.is_cut) == (step.text, step.kind == "cutoff")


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
def test_a_vertex_foretells_exactly_the_texts_that_its_node_will_show(search):
    story, excerpt = story_of(search)
    beats = [story.beat(step, excerpt) for step in range(len(search.steps))]
    for node, vertex in story.graph(excerpt).nodes(data="vertex"):
        assert {beat.state(node).text for beat in beats} == vertex.texts
        assert {note.text.replace("β", "α") for beat in beats for note in beat.state(node).notes} == vertex.limits


@pytest.mark.parametrize(
    ("search", "calls"),
    [(mv.minimax, []), (mv.alphabeta, []), (mv.maxn, []), (mv.expectiminimax, []), (mv.negamax, [(0, 1)])],
)
def test_drawing_calls_the_users_evaluation_only_to_see_that_negamax_is_zero_sum(search, calls, tmp_path):
    def evaluate(position, player):
        made.append((position.left, player))
        return position.score(player)

    made = []
    result = search(Sticks(3), 2, evaluate=evaluate)
    made.clear()
    result.save(tmp_path / "a.html")
    assert made == calls


def test_drawing_paranoid_search_asks_for_the_other_players_scores_at_the_leaves_that_were_read():
    def evaluate(position, player):
        made.add((position.to_list(), player))
        return position.score(player)

    made = set()
    search = mv.paranoid([[(6, 3, 1)], [(4, 4, 2), (3, 1, 6)]], evaluate=evaluate, prune=True)
    made.clear()
    search.plot()
    assert made == {(payoff, player) for payoff in [(6, 3, 1), (4, 4, 2)] for player in (1, 2)}
