"""Games written to aima-python's two interfaces, as positions."""

import re
from collections import defaultdict, namedtuple
from typing import ClassVar

import pytest
from helpers import Sticks, illegible, labels
from internals import notes_of

import minimax_viz as mv

Pile = namedtuple("Pile", "to_move sticks chance", defaults=[None])


class Third:
    """Take one or two sticks, and win by taking the last. It follows the 3rd edition."""

    def __init__(self, sticks, names="AB"):
        self.names, self.initial = names, Pile(names[0], sticks)

    def actions(self, state):
        return [1, 2][: state.sticks]

    def result(self, state, move):
        return Pile(self.names[(self.names.index(state.to_move) + 1) % len(self.names)], state.sticks - move)

    def utility(self, state, player):
        return 0 if state.sticks else 1 if player == self.names[self.names.index(state.to_move) - 1] else -1

    def terminal_test(self, state):
        return not state.sticks

    def to_move(self, state):
        return state.to_move

    def display(self, state):
        print("I" * state.sticks)


class Loaded(Third):
    """A loaded coin says how many sticks the mover must take."""

    def chances(self, state):
        return [1, 2]

    def probability(self, chance):
        return {1: 0.75, 2: 0.25}[chance]

    def outcome(self, state, chance):
        return state._replace(chance=chance)

    def actions(self, state):
        return [min(state.chance, state.sticks)]


class Row(defaultdict):
    """Like the 4th edition's boards, a defaultdict with attributes."""

    def __init__(self, cells=(), to_move=None):
        self.update(cells or ())
        self.to_move = to_move

    def __repr__(self):
        return " ".join(self.get(cell, ".") for cell in "abcd")


class Fourth:
    """Two neighbouring cells of a row win. It follows the 4th edition."""

    def __init__(self):
        self.initial = Row(to_move="X")

    def actions(self, row):
        return set("abcd") - set(row)

    def result(self, row, cell):
        return Row({**row, cell: row.to_move}, "O" if row.to_move == "X" else "X")

    def utility(self, row, player):
        return sum(1 if mark == player else -1 for mark in "XO" if f"{mark} {mark}" in repr(row))

    def is_terminal(self, row):
        return len(row) == 4 or self.utility(row, "X") != 0


class Table:
    """A tree in tables, which know nothing of the states that they need not."""

    initial = "top"
    below: ClassVar = {"top": ["left", "right"], "left": [3, 5], "right": [2, 9]}

    def actions(self, state):
        return self.below.get(state, [])

    def result(self, state, move):
        return move

    def utility(self, state, player):
        return {leaf: leaf if player == "MAX" else -leaf for leaf in (2, 3, 5, 9)}[state]

    def to_move(self, state):
        return {"top": "MAX", "left": "MIN", "right": "MIN"}[state]


@pytest.mark.parametrize("sticks", range(7))
def test_a_third_edition_game_is_searched_as_the_same_position_would_be(sticks):
    game = Third(sticks)
    theirs, ours = mv.alphabeta(mv.adapt(game.initial, game)), mv.alphabeta(Sticks(sticks))
    assert (theirs.value, theirs.principal_variation, theirs.stats) == (
        ours.value,
        ours.principal_variation,
        ours.stats,
    )


def test_a_fourth_edition_game_keeps_its_attributes_and_sorts_its_moves():
    search = mv.alphabeta(Fourth())
    assert search.position(()).moves() == list("abcd") and (search.value, search.best_move) == (1, "b")
    assert search.position((1,)).state.to_move == "O" and not search.position((1, 0, 0)).moves()


def test_players_are_numbered_from_the_initial_state():
    position = mv.adapt(Pile("B", 1), Third(5))
    assert (position.player, position.player_names, position.play(1).winner) == (1, ("A", "B"), 1)
    assert mv.maxn(Third(5, "ABC")).position(()).player_names == ("A", "B", "C")


def test_a_player_who_turns_up_late_is_refused():
    class Late(Third):
        def to_move(self, state):
            return "C" if state.sticks < 3 else state.to_move

        def actions(self, state):
            return [1]

    with pytest.raises(mv.InputError, match="turn of 'C'"):
        mv.minimax(Late(40))


def test_a_stochastic_game_throws_before_every_turn_unless_it_has():
    assert mv.expectiminimax(Loaded(2), maximizer=0).value == 0.25 - 0.75
    thrown = mv.adapt(Pile("A", 3, chance=1), Loaded(3))
    assert (thrown.player, thrown.play(1).player, thrown.play(1).play(2).player) == (0, mv.CHANCE, 1)


def test_only_final_states_need_a_utility_and_only_the_others_a_mover():
    assert mv.negamax(Table()).value == 3 and not illegible(mv.alphabeta(Table()).plot())
    with pytest.raises(mv.InputError, match="no value for the unfinished state 'left'"):
        mv.minimax(Table(), 1)


def test_a_player_who_is_called_max_is_not_named_twice():
    for search in (mv.minimax(Table()), mv.paranoid(Table())):
        said = " ".join([*(step.text for step in search.steps), *notes_of(search)])
        assert not re.search(r"(MAX|MIN) (\(|is )\1", said)


class Blocked(Loaded):
    """A mover who is told to take two sticks of one has no move, and the game has no pass."""

    def actions(self, state):
        return [state.chance] if state.chance <= state.sticks else []


def test_a_blocked_roll_is_neither_a_draw_nor_the_end_of_the_game():
    search = mv.expectiminimax(Blocked(1), maximizer=0)
    assert search.position((1,)).outcome() == "A has no move"
    said = next(step.text for step in search.steps if step.node == (1,))
    assert said.startswith("There is no move after 2, though the game goes on.") and "estimate" in said


def test_later_changes_do_not_reach_a_search():
    game, row = Fourth(), Row({"a": "X"}, "O")
    search = mv.minimax(mv.adapt(row, game))
    row["b"], row.to_move, game.result = "O", "X", None
    assert str(search.position((2,))) == "X . . O"


def test_positions_are_equal_when_game_state_and_turn_are():
    assert len(mv.compare(mv.minimax(Fourth()), mv.alphabeta(Fourth()))) == 2
    assert mv.adapt(Row(to_move="O"), Fourth()) != mv.adapt(Fourth())
    assert mv.adapt(Pile("A", 3), Third(3, "ABC")) != mv.adapt(Third(3))


def test_what_display_prints_is_the_board():
    assert "IIII" in labels(mv.minimax(Third(4)).plot())


def test_a_missing_or_misplaced_game_is_explained():
    game = Third(3)
    for state in (game.initial, Row(to_move="X")):
        with pytest.raises(mv.InputError, match=r"adapt\(state, game\)"):
            mv.minimax(state)
    with pytest.raises(mv.InputError, match="The state comes first"):
        mv.adapt(game, game.initial)
