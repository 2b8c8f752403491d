"""A search that stops short of a tree's leaves ends on what it missed."""

import random
import re

import pytest
from helpers import NUMBER, all_words, illegible, read_number, told, words_on
from internals import Layer, scene_of

import minimax_viz as mv

TRAP = [{"value": 8, "children": [-77, 9]}, {"value": 4, "children": [4, 5]}]


@pytest.mark.parametrize("pace", ["step", "node", "level", "auto"])
def test_the_last_frame_says_what_the_chosen_move_is_really_worth(pace):
    last = told(mv.minimax(TRAP, 1), pace=pace)[-1]
    assert (
        last.reason.removeprefix("Beyond the horizon, ")
        == "B is really worth −77, with MIN to move there: C, worth 4, is the better move."
    )
    assert "2 of 2 read above the horizon" in last.status


def test_the_last_picture_lights_the_way_to_the_leaf_that_was_missed():
    frame = scene_of(mv.minimax(TRAP, 1)).frame(-1)
    (ring,) = [mark for mark in frame.placements if mark.layer == Layer.RING]
    assert "really −77" in words_on(frame, (0,))
    assert ring.x == next(mark.x for mark in frame.placements if getattr(mark.mark, "text", "") == "−77")


def test_hidden_leaves_stay_hidden():
    assert not any("77" in word for word in all_words(scene_of(mv.minimax(TRAP, 1), reveal=True).frame(-1)))


def with_estimates(chooser, depth):
    children = [with_estimates(chooser, depth - 1) for _ in range(2)] if depth else []
    return {"value": chooser.randint(-5, 5), **({"children": children} if children else {})}


@pytest.mark.parametrize("search", [mv.minimax, mv.alphabeta, mv.negamax])
@pytest.mark.parametrize("seed", range(12))
def test_what_is_said_to_lie_beyond_the_horizon_does(search, seed):
    tree = mv.Tree(with_estimates(random.Random(seed), 3), roles=[("max", "min"), ("min", "max")][seed % 2])
    result = search(tree, 1 + seed % 3 // 2)
    whole = (mv.negamax if search is mv.negamax else mv.minimax)(tree)
    sign = -1 if search is mv.negamax else 1  # The caption has the values as the root sees them.
    truth = {facts["name"]: sign * facts["value"] for _, facts in whole.graph.nodes(data=True)}
    text, chosen = result.steps[-1].text, "BC"[result.best_move]
    claims = re.findall(f"([BC])(?: is really| is indeed|,) worth ({NUMBER})", text.partition("Beyond")[2])
    assert claims[0][0] == chosen and all(truth[name] == read_number(value) for name, value in claims)
    assert ("is the better move" in text) == (truth[chosen] != truth["BC"[whole.best_move]]) == (len(claims) == 2)
    assert illegible(result.plot()) == []


def test_nothing_is_claimed_of_leaves_that_an_evaluation_would_score():
    assert "Beyond" not in mv.minimax([[1, 9], [4, 5]], 1, evaluate=lambda position, player: 7).steps[-1].text
