"""A game's default animation plays out the lines that decide it, and all that it says of them is true."""

import random
import re

import pytest
from helpers import NUMBER, Sticks, all_words, read_number, told
from internals import Layer

import minimax_viz as mv

TRAP = mv.Othello.from_moves("f5 d6 c6 f4 d7 d8 e8 f8")
GAMES = {
    "discs": (mv.Othello(), 9, {"depth": 2}),
    "mobility": (mv.Othello(), 7, {"depth": 3, "evaluate": "mobility"}),
    "connect four": (mv.ConnectFour(), 6, {"depth": 4}),
    "connect6": (mv.Connect6(), 3, {"depth": 3, "order": "estimate", "max_moves": 5}),
    "tic-tac-toe": (mv.TicTacToe(), 1, {"depth": 3, "evaluate": "lines"}),
}


def boards(frames):
    return [mark.node for frame in frames for mark in frame.placements if mark.layer == Layer.GROUND]


def test_the_trap_is_played_out_move_by_move_and_the_result_says_why_it_fails():
    frames = told(mv.minimax(TRAP, 2), pace="auto")
    assert [frame.caption for frame in frames[1:3]] == [
        "Black tries d3, which looks best one move ahead.\nAs it stands, it scores 3.",
        "White’s best reply will be d2.\nBlack has 3 discs and White has 11, so this position scores −8.",
    ]
    assert boards(frames[:6]) == [(), (0,), (0, 0), (0, 0), (1,), (1, 2)]
    assert frames[-1].reason == "Move d3 looks better at first, but is worth −8 after the reply d2."


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("search", [mv.minimax, mv.alphabeta])
@pytest.mark.parametrize("seed", range(4))
def test_both_lines_are_shown_to_their_leaves_and_each_claim_is_true(name, search, seed):
    start, plies, options = GAMES[name]
    chooser = random.Random(seed)
    for _ in range(plies):
        start = start.play(chooser.choice(start.moves()))
    options = options | {"maximizer": seed % 2}
    result = search(start, **options)
    graph, truth = result.graph, mv.minimax(start, **options).graph.nodes(data="value")
    moves = {str(graph.edges[(), child]["move"]): child for child in graph[()]}
    chosen, sign = moves[str(result.best_move)], 1 if start.player == seed % 2 else -1

    def as_it_stands(node):
        return mv.minimax(result.position(node), **options | {"depth": 0}).value

    looks = {child: sign * as_it_stands(child) for child in graph[()]}
    frames, tried = told(result, pace="auto"), set()
    for frame in frames:
        node, caption = result.steps[frame.step].child or result.steps[frame.step].node, frame.caption
        if found := re.search(r"tries (\w+), (.*)", frame.headline):
            tried.add(node)
            assert node == moves[found[1]]
            ahead = [other for other in looks if looks[other] > looks[node]]
            claims = {
                "it will choose": node == chosen,
                "looks best": not ahead and looks[node] > looks[chosen],
                "looks second best": ahead == [chosen],
                "looks as good as": looks[node] == looks[chosen],
                "looks better than": looks[node] > looks[chosen],
                "looks worse than": looks[node] < looks[chosen],
                "prove a mistake": truth[node] != result.value,
            }
            assert [is_true for words, is_true in claims.items() if words in found[2]] == [True], caption
        if found := re.search(f"As it stands, it scores ({NUMBER})", caption):
            assert read_number(found[1]) == as_it_stands(node)
        if found := re.search(r"(\w+)’s best reply will be (\w+)", caption):
            assert found[1] == start.player_names[result.position(node[:-1]).player]
            assert found[2] == str(graph.edges[node[:-1], node]["move"]) and truth[node] == truth[node[:-1]]
        if found := re.search(
            rf"Move (\w+) (looks better at first, but )?is worth (at most |at least )?({NUMBER})", frame.reason
        ):
            move, difference = moves[found[1]], truth[moves[found[1]]] - read_number(found[4])
            assert {None: difference == 0, "at most ": difference <= 0, "at least ": difference >= 0}[found[3]]
            assert bool(found[2]) == (looks[move] > looks[chosen])

    leaves = [node for node in boards(frames) if graph.nodes[node]["leaf"]]
    assert any(result.position(leaf) == position_after(start, result.principal_variation) for leaf in leaves)
    most_tempting = [move for move in looks if looks[move] == max(looks.values())]
    if name != "connect6":  # There a second stone may make the most tempting move the chosen one.
        assert any(
            leaf[:1] == move and truth[leaf] == graph.nodes[move]["value"] for leaf in leaves for move in most_tempting
        )
    assert chosen in tried


def position_after(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def test_the_first_leaf_shows_how_it_is_scored():
    search = mv.alphabeta(mv.Connect6.from_moves("j10 i9j9 k11i11 k9l9"), 2)
    first = next(frame for frame in told(search, pace="auto") if search.steps[frame.step].kind == "evaluate")
    assert first.step == 3 and "White can make six" in all_words(first)


def test_an_evaluation_that_knows_only_finished_games_is_not_in_the_way():
    def only_at_the_end(position, player):
        assert not position.moves()
        return position.score(player)

    frames = told(mv.minimax(Sticks(8), evaluate=only_at_the_end), pace="auto")
    assert "MAX tries 1, which will prove a mistake." in [frame.headline for frame in frames]
