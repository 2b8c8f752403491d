"""The board view can be followed at every beat, and its last frame is held against the game itself."""

import random
import re
from itertools import groupby, pairwise

import chess
import pytest
from helpers import NUMBER, Dice, Sticks, all_words, bodies, illegible_at, read_number, told
from internals import Label, Layer, Part, scene_of

import minimax_viz as mv

OTHELLO = mv.Othello.from_moves("f5 d6 c3 d3 c4 f4")
GAMES = {
    "othello": (mv.Othello(), 8, {"depth": 3}),
    "connect6": (mv.Connect6(), 5, {"depth": 4, "order": "estimate", "max_moves": 4}),
    "wide connect6": (mv.Connect6(), 2, {"depth": 2}),
    "connect four": (mv.ConnectFour(), 6, {"depth": 4}),
    "tic-tac-toe": (mv.TicTacToe(), 2, {"depth": 7}),
    "nim": (mv.Nim(2, 3, 4), 1, {"depth": 9}),
    "chess": (mv.adapt(chess.Board()), 8, {"depth": 2}),
    "no board": (Sticks(13), 1, {"depth": 13}),
}
MOVE = r"\(\d+, \d+\)|[^, ]+"


def seeded(name, seed):
    """A position some random moves into a game, and the options to search it with."""
    position, plies, options = GAMES[name]
    chooser = random.Random(seed)
    for _ in range(plies):
        position = position.play(chooser.choice(list(position.moves())))
    return position, options


def moves_to(search, node):
    return [str(search.graph.edges[node[:depth], node[: depth + 1]]["move"]) for depth in range(len(node))]


def named_nodes(search, frame):
    """The nodes that a caption names: as a place, such as "after c2 b4", or as the move whose value rises."""
    step = search.steps[frame.step]
    line = [step.node[:depth] for depth in range(1, len(step.node) + 1)]
    places = {}  # A long way is given by its latest moves, so of two that read alike it is the later that is meant.
    for node in line:
        moves = list(map(re.escape, moves_to(search, node)))
        places[("… " if len(moves) > 4 else "") + ",? ".join(moves[-4:])] = node
    ending = "(?:[.:]|, (?:MAX|MIN|move|where|the|[A-Z]\\w*(?:’s| goes| replies))| is)"
    named = {node for place, node in places.items() if re.search(f"[Aa]fter {place}{ending}", frame.caption)}
    return named | ({step.child} if step.child else set())


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", [1, 2])
def test_at_every_beat_the_root_its_moves_and_each_named_node_are_on_the_screen(name, seed):
    position, options = seeded(name, seed)
    search = mv.alphabeta(position, **options) if seed == 1 else mv.negamax(position, prune=True, **options)
    inside = slice(len(search.steps) // 2, len(search.steps) // 2 + 25)
    beats = [*told(search, pace="auto", view="board")[:-1], *told(search, inside, view="board")]
    root_places, named_in_all = set(), set()
    for frame in beats:
        shown, step = bodies(frame), search.steps[frame.step]
        named = named_nodes(search, frame)
        assert {(), step.node, step.node[:1], *named} <= shown.keys(), (frame.step, frame.caption)
        boards = {mark.node for mark in frame.marks_of(Part.DIAGRAM) if mark.layer == Layer.GROUND}
        assert len(boards) == (name != "no board")
        for board in boards:  # It is the node of the step, or the leaf that its value comes from.
            node = step.child or step.node
            assert board[: len(node)] == node
            assert board == node or abs(search.graph.nodes[board]["value"]) == abs(search.graph.nodes[node]["value"])
        root_places.add((shown[()].x, shown[()].y))
        named_in_all |= named
    assert len(root_places) == 1 and len(named_in_all) > 1


def table_of(frame):
    """The rows of a last frame's table, each as a dict by heading. A later heading takes the place of the first."""
    marks = frame.marks_of(Part.DIAGRAM)
    left = next(mark.x for mark in marks if isinstance(mark.mark, Label) and mark.mark.text.endswith(" plays"))
    texts = sorted((m for m in marks if isinstance(m.mark, Label) and m.x >= left), key=lambda m: (m.y, m.x))
    headings, rows = {}, []
    for _, line in groupby(texts, lambda text: text.y):
        line = list(line)
        if line[0].mark.color == "muted":
            headings |= {text.x: text.mark.text for text in line}
        elif len(line) > 1:
            rows.append({headings[text.x]: text.mark.text for text in line})
    return rows


def play_all(position, text):
    """The position after some moves as a table writes them, and how many they were."""
    words = re.findall(MOVE, text)
    for word in words:
        position = position.play(next(move for move in position.moves() if str(move) == word))
    return position, len(words)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_each_named_reply_holds_its_move_to_the_value_shown(name, seed):
    start, options = seeded(name, seed)
    search = (mv.alphabeta, mv.minimax, lambda *a, **k: mv.negamax(*a, prune=True, **k))[seed - 1](start, **options)

    def true_value(position, plies):
        return mv.alphabeta(position, maximizer=start.player, **options | {"depth": options["depth"] - plies}).value

    rows = table_of(frame := scene_of(search, view="board").frame(-1))
    assert next(iter(rows[0].values())).startswith(str(search.best_move))
    has_losers = any(" lose: " in text for text in all_words(frame))
    assert len(rows) >= min(10, len(search.graph[()])) or "connect6" in name or has_losers
    for row in rows:
        (_, turn), *_, (_, worth) = row.items()
        if worth.startswith(("wins", "loses")):  # These have tests of their own.
            continue
        value, (after_turn, plies) = read_number(re.search(NUMBER, worth.replace(",", ""))[0]), play_all(start, turn)
        best_reply = next((cell for heading, cell in row.items() if heading.endswith("best reply")), "")
        refutation, no_better = (
            row.get("This reply refutes it", ""),
            row.get("After this reply, at best it ties", ""),
        )
        assert not (refutation and value == search.value) and not (no_better and value != search.value)
        after_reply, more = play_all(after_turn, best_reply or refutation or no_better)
        assert more or plies == options["depth"] or not after_turn.moves()
        if worth.startswith("≤"):
            assert not best_reply and true_value(after_reply, plies + more) <= value, row
        else:
            assert true_value(after_turn, plies) == true_value(after_reply, plies + more) == value, row


def squares(frame, is_wanted):
    """The text or the mark on each square of an Othello board, of those that are wanted."""
    marks = frame.marks_of(Part.DIAGRAM)
    ground = next(mark for mark in marks if mark.layer == Layer.GROUND)
    cell, found = ground.mark.width / 8, {}
    for mark in filter(is_wanted, marks):
        column, row = (mark.x - ground.x) / cell + 4, (mark.y - ground.y) / cell + 4
        if 0 < column < 8 and 0 < row < 8:
            found["abcdefgh"[int(column)] + str(int(row) + 1)] = getattr(mark.mark, "text", None) or mark.mark.fill
    return found


def test_the_board_has_the_current_position_with_the_moves_that_led_there_numbered():
    frame = scene_of(mv.alphabeta(OTHELLO, 3)).frame(70)
    discs = squares(frame, lambda mark: mark.layer == Layer.PIECE)
    assert {square for square, color in discs.items() if color == "#171717"} == {"c2", "c3", "d3", "f5"}
    assert len(discs) == 12
    assert squares(frame, lambda mark: isinstance(mark.mark, Label)) == {"c2": "1", "b4": "2"}
    assert "after   1. Black c2   2. White b4" in all_words(frame)


def test_alpha_and_beta_stand_beside_their_own_nodes():
    frame = scene_of(mv.alphabeta(OTHELLO, 3)).frame(70)
    limits = [
        each for each in frame.marks_of(Part.DIAGRAM) if getattr(each.mark, "text", "").startswith(("α =", "β ="))
    ]
    assert len(limits) == 6
    assert all(0 < each.x - bodies(frame)[each.node].x < 60 for each in limits)


def test_the_last_frame_has_each_value_on_its_square_and_the_discs_that_it_comes_from():
    frame = scene_of(mv.minimax(OTHELLO, 2)).frame(-1)
    expected = dict.fromkeys(OTHELLO.moves(), "−4") | dict.fromkeys(["f3", "g4", "e6"], "−2")
    assert squares(frame, lambda mark: isinstance(mark.mark, Label)) == expected
    assert list(table_of(frame)[0].values()) == ["f3", "b2", "Black 5, White 7", "−2"]


def test_the_same_two_stones_in_another_order_are_one_turn():
    search = mv.minimax(mv.Connect6.from_moves("j10 k10 k11"), 2, order="estimate", max_moves=8)
    turns = [frozenset(row["Black plays"].split(", ")) for row in table_of(scene_of(search, view="board").frame(-1))]
    assert len(set(turns)) == len(turns) < 8
    assert f"turn {' and then '.join(reversed(search.principal_variation))}" not in search.steps[-1].text


def test_the_cause_of_a_cut_has_a_row_even_among_cards():
    assert {(), (0,), (0, 5)} <= bodies(scene_of(mv.alphabeta(OTHELLO, 3), view="path").frame(70)).keys()


def test_each_of_six_depths_keeps_its_row():
    rows = {
        (len(node), round(body.y - body.mark.height / 2))
        for frame in told(mv.alphabeta(mv.ConnectFour(), 5), pace="auto")
        for node, body in bodies(frame).items()
    }
    assert sorted(depth for depth, _ in rows) == list(range(6))


def test_a_long_table_counts_the_rest_and_says_what_the_best_of_them_is_worth():
    search = mv.minimax(mv.Connect6.from_moves("j10 i9j9"), 1)
    frame, values = scene_of(search).frame(-1), [search.graph.nodes[child]["value"] for child in search.graph[()]]
    rest = sorted(values, reverse=True)[len(table_of(frame)) :]
    assert f"and {len(rest)} more moves, worth at most {rest[0]}".replace("-", "−") in all_words(frame)


def test_a_page_of_siblings_starts_with_the_first_counts_the_rest_and_keeps_the_best_so_far():
    search = mv.minimax(mv.Connect6.from_moves("j10 i9j9"), 1)
    scene, moves = scene_of(search), list(search.graph[()])
    assert set(moves[:5]) <= bodies(scene.frame(0)).keys()
    for done, step in enumerate(range(3, len(search.steps) - 1, 2), 1):
        frame = scene.frame(step)
        words, shown = all_words(frame), bodies(frame).keys() - {()}
        counted = sum(int(number) for number, word in pairwise(words) if word == "more")
        assert len(shown) + counted == len(moves)
        assert max(moves[:done], key=lambda move: search.graph.nodes[move]["value"]) in shown


def test_levels_that_give_way_are_counted():
    search = mv.minimax(mv.TicTacToe.from_moves("b2"))
    step = next(number for number, step in enumerate(search.steps) if len(step.node) == 8)
    frame = scene_of(search).frame(step)
    depths = {len(node) for node in bodies(frame)}
    assert {0, 1, 7, 8} <= depths and f"⋮ {9 - len(depths)} levels" in all_words(frame)


class Matches(Sticks):
    def __str__(self):
        return f"<{'|' * self.left}$>"


def test_a_text_board_is_large():
    frame = scene_of(mv.minimax(Matches(9))).frame(2)
    (text,) = (each.mark for each in frame.placements if getattr(each.mark, "text", "") == "<||||||||$>")
    assert text.size > 30


KINDS = {
    "maxn": lambda: mv.maxn(mv.TicTacToe(size=4, players=3).play("b2"), 2, evaluate="lines"),
    "paranoid": lambda: mv.paranoid(mv.TicTacToe(size=4, players=3).play("b2"), 3, prune=True, maximizer=2),
    "dice": lambda: mv.expectiminimax(Dice()),
    "dice first": lambda: mv.expectiminimax(Dice(rolling=True), maximizer=0),
    "tree": lambda: mv.alphabeta(mv.Tree.random(7, 2, seed=1)),
    "large othello": lambda: mv.minimax(mv.Othello(size=26), 2),
    "scattered": lambda: mv.alphabeta(mv.Connect6.from_moves("j10 a1a3 k10l10 s1s3", size=26), 2, max_moves=30),
    "finished": lambda: mv.minimax(mv.TicTacToe.from_moves("a1 a2 b1 b2 c1")),
    "deepening": lambda: mv.deepen(OTHELLO, 2),
}
LOOKS = [{}, {"resolution": (1080, 1920), "theme": "print"}, {"resolution": (1280, 500), "code": True, "numbers": True}]


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_every_kind_of_search_is_legible_in_the_board_view(name, look):
    drawable = KINDS[name]()
    assert (
        illegible_at(drawable, {0, scene_of(drawable, view="board").schedule.last // 2, -1}, view="board", **look) == []
    )


def test_level_by_level_has_no_board_view():
    with pytest.raises(mv.InputError, match="Leave out view='board'"):
        mv.minimax(OTHELLO, 2).plot(view="board", pace="level")
