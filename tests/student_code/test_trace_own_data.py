"""`trace` follows any recursion on its own data, and shows only what it saw."""

import sys
from functools import cache, wraps
from math import inf

import coursework
import pytest
import students
from helpers import illegible, labels, told
from internals import call_watcher, scene_of, tree_layout_of

import minimax_viz as mv

TREE = [[[-6, -4], [-3, -9]], [[-1, -8], [-7, -2]]]
CONVENTIONS = {  # Each with where its slip first shows, and the finding there.
    coursework.on_node_objects: ((0, 0), "D returned 0, not the largest of −6 and −4."),
    coursework.on_a_dict_of_names: ((0, 0), "n00 returned 0, not the largest of −6 and −4."),
    coursework.on_a_flat_list: ((0, 0), "D returned −10, not the largest of −6 and −4."),
    coursework.on_a_board_that_is_restored: ((), "A returned 0, not minus the smallest of 4 and 2."),
    coursework.on_an_aima_game: ((0,), "B returned 96, not the smallest of −4 and −3."),
    coursework.on_a_pacman_state: ((0, 0), "D returned 0, not the largest of −6 and −4."),
}


def facts(search, name):
    return dict(search.graph.nodes(data=name))


def unexplained(search):
    return [node for node, rule in facts(search, "rule").items() if rule == "unexplained"]


def plain(node, pick=max):
    if not isinstance(node, list):
        return node
    return pick(plain(child, min if pick is max else max) for child in node)


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_a_right_function_gets_the_values_and_roles_of_the_true_search(convention):
    traced = mv.trace(convention(TREE))
    is_negamax = convention is coursework.on_a_board_that_is_restored
    search = mv.negamax if is_negamax else mv.alphabeta if convention is coursework.on_node_objects else mv.minimax
    right = search(TREE).graph
    expected = {node: value for node, value in right.nodes(data="value") if right.nodes[node].get("visit") is not None}
    rules = {node: "negamax" if is_negamax else right.nodes[node]["role"] for node in expected if len(node) < 3}
    if convention is coursework.on_an_aima_game:  # Its entry point returns the move.
        expected[()] = None
        del rules[()]
    assert facts(traced, "value") == expected
    assert {node: rule for node, rule in facts(traced, "rule").items() if rule} == rules
    assert not illegible(traced.plot())


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_a_broken_function_is_stopped_at_its_first_unexplained_call(convention):
    traced, (node, caption) = mv.trace(convention(TREE, slip=True)), CONVENTIONS[convention]
    step = traced.steps[scene_of(traced).schedule.stop]
    assert node in unexplained(traced) and step.node == node and step.text.startswith(caption)
    assert traced.findings == [caption]
    assert caption in labels(figure := traced.plot()) and not illegible(figure)


def test_a_tic_tac_toe_grid_is_traced_though_each_result_is_changed_by_its_caller():
    right, broken = (mv.trace(coursework.on_a_tic_tac_toe_grid("XO. .X. O..", slip)) for slip in (False, True))
    assert right.value == 10 and not unexplained(right)
    assert [move for _, _, move in right.graph.out_edges((), data="move")][:2] == ["(0, 2)", "(1, 0)"]
    assert all(len(node) % 2 and broken.graph.nodes[node]["value"] == 0 for node in unexplained(broken))
    assert unexplained(broken)


def test_a_function_that_returns_its_window():
    right, broken = (coursework.window_search(slip) for slip in (False, True))
    traced = mv.trace(lambda: right(TREE), returns="alpha, beta")
    assert [traced.graph.nodes[node]["value"] for node in [(), (0,), (1,)]] == [-2, -4, -2] and not unexplained(traced)
    assert unexplained(mv.trace(lambda: broken(TREE), returns="alpha, beta")) == [()]


def test_each_call_has_the_window_that_it_was_given():
    traced = mv.trace(coursework.on_node_objects([[3, 12], [2, 4]]))
    assert [(traced.graph.nodes[node]["alpha"], traced.graph.nodes[node]["beta"]) for node in [(), (1,)]] == [
        (-1000, 1000),
        (3, 1000),
    ]
    assert "α = 3" in labels(
        traced.plot(step=next(number for number, step in enumerate(traced.steps) if step.node == (1,)))
    )


def test_a_fail_hard_value_is_a_bound_and_a_mean_an_average():
    def hard(node, alpha, beta, color):
        if not isinstance(node, list):
            return color * node
        for child in node:
            alpha = max(alpha, -hard(child, -beta, -alpha, -color))
            if alpha >= beta:
                return beta
        return alpha

    def expectimax(node, is_max):
        if not isinstance(node, list):
            return node
        values = [expectimax(child, not is_max) for child in node]
        return max(values) if is_max else sum(values) / len(values)

    assert facts(mv.trace(lambda: hard([[3, 12], [2, 4]], -inf, inf, 1)), "rule")[1,] == "bound"
    assert facts(mv.trace(lambda: expectimax([[3, 12], [2, 4]], True)), "rule")[1,] == "average"


def test_a_call_that_fits_several_rules_takes_that_of_its_row():
    assert facts(mv.trace(lambda: plain([[3, 12], [2, 2], [5]])), "rule") == dict.fromkeys(
        [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)]
    ) | {(): "max", (0,): "min", (1,): "min", (2,): "min"}


def test_the_root_of_several_calls_shows_no_value():
    traced = mv.trace(coursework.on_an_aima_game(TREE))
    words = labels(traced.plot())
    assert traced.value is None and "The function returned 1." in words and words.count("1") == 7  # Only as moves.


def test_helpers_and_decorators_are_no_nodes():
    def counted(function):
        @wraps(function)
        def wrapper(*arguments):
            return function(*arguments)

        return wrapper

    def build(node):
        return tuple(map(build, node)) if isinstance(node, list) else node

    @counted
    def search(node, color):
        return max(-search(child, -color) for child in node) if isinstance(node, tuple) else color * node

    assert mv.trace(lambda: search(build(TREE), 1)).stats.nodes == 15


def test_follow_names_what_would_not_be_found():
    fibonacci = cache(lambda n: n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2))
    with pytest.raises(mv.InputError, match=r"Nothing recurred.*follow="):
        mv.trace(lambda: fibonacci(2))
    assert mv.trace(lambda: fibonacci(5), follow=fibonacci).stats.nodes == 3


def test_a_function_that_returns_nodes_needs_returns():
    def best(node, pick=max):
        below = [best(child, min if pick is max else max) for child in node.children]
        return pick(below, key=lambda leaf: leaf.value) if below else node

    with pytest.raises(mv.InputError, match=r"best returned Node.*returns=lambda"):
        mv.trace(lambda: best(coursework.Node(TREE)))
    assert mv.trace(lambda: best(coursework.Node(TREE)), returns=lambda node: node.value).value == -2


def test_a_function_that_raises_leaves_its_trace_so_far():
    def inverses(node, pick=max):
        return pick(inverses(child, min) for child in node) if isinstance(node, list) else 10 // node

    traced = mv.trace(lambda: inverses([[1, 2], [5, 0, 3]]))
    assert facts(traced, "value") == {(): None, (0,): 5, (0, 0): 10, (0, 1): 5, (1,): None, (1, 0): 2, (1, 1): None}
    assert "raised ZeroDivisionError" in traced.steps[-1].text and "That was in inverses" in traced.steps[-1].text
    with pytest.raises(NameError):
        mv.trace(lambda: no_such_search())  # noqa: F821


def test_a_deep_fault_is_in_the_last_picture_with_its_children():
    def search(depth, path):
        if not depth:
            return 77 if path.startswith("101101") else 7
        values = [search(depth - 1, path + side) for side in "01"]
        return 5 if path == "10110100" else min(values) if depth % 2 else max(values)

    traced = mv.trace(lambda: search(9, ""))
    words = labels(figure := traced.plot())
    assert "5" in words and words.count("77") >= 2 and not illegible(figure)


@pytest.mark.parametrize("look", [{"pace": "node"}, {"duration": 10}])
def test_an_animation_keeps_the_fault_at_any_pace(look):
    traced = mv.trace(coursework.on_a_dict_of_names(TREE, slip=True))
    assert scene_of(traced).schedule.stop in [frame.step for frame in told(traced, **look)]


def recurses(depth):
    return recurses(depth)


def loops(depth):
    while depth:
        pass
    return loops(1)


def swallows(depth):
    while True:
        try:  # noqa: SIM105
            swallows(depth) if depth < 0 else None
        except:  # noqa: E722
            pass


def grows(depth):
    moves = [0]
    for move in moves:
        moves.append(move)


def sprawls(depth):
    return depth and sum(sprawls(depth - 1) for _ in range(9))


@pytest.mark.parametrize(
    "function, words",
    [
        (recurses, r"calling recurses\(depth=9\) again and again"),
        (loops, "No end.*stopped in loops"),
        (swallows, "No end"),
        (grows, "No end"),
        (sprawls, "at most"),
    ],
)
def test_a_function_without_end_is_stopped_and_the_hook_put_back(function, words, monkeypatch):
    monkeypatch.setattr(call_watcher, "LINES_BETWEEN_CALLS", 5_000)
    monkeypatch.setattr(call_watcher, "MAX_NODES", 5_000)
    hook = sys.gettrace()
    with pytest.raises(mv.LimitError, match=words):
        mv.trace(lambda: function(9))
    assert sys.gettrace() is hook


@pytest.mark.parametrize("text", ["x" * 10**6, "<script>$a_1$</script>\n\x00", None], ids=["huge", "markup", "raises"])
def test_any_repr_is_shown_short_and_as_text(text, tmp_path):
    class State:
        __slots__ = ()

        def __repr__(self):
            return text + ""

    def search(state, depth):
        return max(search(State(), depth - 1) for _ in range(2)) if depth else 1

    traced = mv.trace(lambda: search(State(), 2))
    assert max(len(step.text) for step in traced.steps) < 250 and not illegible(traced.plot(step=2))
    assert "$</script>" not in traced.save(tmp_path / "t.html").read_text(encoding="utf-8")


def on_a_board(board, maximizing):
    return 0


@pytest.mark.parametrize(
    "arguments, options, words",
    [
        ((plain,), {}, r"trace\(lambda: plain\(node\)\)"),
        ((students.generator, list("XO  X   O")), {}, r"mv\.trace\(lambda: generator\(node\)\)"),
        ((on_a_board, list("XO  X   O")), {}, r"mv\.trace\(lambda: on_a_board\(board, True\)\)"),
        ((on_a_board, [[0, 1], [-1, 0]]), {}, r"mv\.trace\(lambda: on_a_board\(board, True\)\)"),
        ((plain(TREE),), {}, r"mv\.trace\(lambda: search\(board\)\)"),
        ((plain, TREE), {"follow": plain}, "Leave out follow"),
        ((lambda: plain(TREE),), {"follow": "plain"}, "follow takes functions"),
        ((lambda: plain(TREE),), {"follow": recurses}, "recurses, which follow names, was never called"),
        ((lambda: plain(TREE),), {"returns": "move"}, "returns must be"),
    ],
)
def test_a_call_that_cannot_be_traced_is_refused(arguments, options, words):
    with pytest.raises(mv.InputError, match=words):
        mv.trace(*arguments, **options)


def test_two_methods_are_found_though_the_second_never_comes_to_call_the_first():
    class Agent:
        def high(self, tree):
            return max([self.low(child) for child in tree]) if isinstance(tree, list) else tree

        def low(self, tree):
            return min([self.high(child) for child in tree]) if isinstance(tree, list) else tree

        def act(self, tree):
            return max([self.low(child) for child in tree])

    assert mv.trace(lambda: Agent().act([[3, 4], [1, 7]])).stats.leaves == 4
    assert mv.trace(coursework.on_an_aima_game([[1, 8], [6, 4]])).stats.leaves == 4


def test_a_search_written_as_a_loop_is_told_of_trees_and_not_of_caches():
    with pytest.raises(mv.InputError, match=r"written as a loop.*trace\(search, ") as caught:
        mv.trace(lambda: students.two_levels([[3, 5], [2, 9]]))
    assert "cache" not in str(caught.value)


def test_a_cache_that_had_the_answer_is_named():
    @cache
    def remembering(depth):
        return depth and remembering(depth - 1)

    def decide():
        return remembering(3)

    decide()
    for function in (decide, lambda: remembering(3)):
        with pytest.raises(mv.InputError, match="cache_clear"):
            mv.trace(function)


def test_a_recursive_helper_that_only_counts_is_no_part_of_the_search():
    def height(node):
        return 1 + max(map(height, node)) if isinstance(node, list) else 0

    traced = mv.trace(lambda: height(TREE) and plain(TREE))
    assert (traced.value, traced.stats.nodes, traced.findings) == (-2, 15, [])


@pytest.mark.parametrize("sign, chosen", [(1, "3"), (-1, "1")], ids=["minimax", "negamax"])
def test_the_last_picture_opens_the_move_whose_value_was_taken(sign, chosen):
    def search(path, depth):
        if not depth:
            return 10 * int(path[1]) * (path[1] in "13") * (1 if sign > 0 else -1 if path[1] == "3" else 1) + 1
        values = [sign * search(path + move, depth - 1) for move in "01234"]
        return min(values) if sign > 0 and depth % 2 else max(values)

    words = labels(mv.trace(lambda: search("r", 4)).plot())
    deepest = {word[:2] for word in words if word.startswith("r") and len(word) == 5 and word[1:].isdigit()}
    assert f"r{chosen}" in deepest and "r4" not in deepest


def test_a_score_of_many_digits_takes_no_more_room_than_a_short_one():
    def drawn(win):
        def search(depth, index):
            if not depth:
                return win * (index % 3 - 1)
            return (min if depth % 2 else max)(search(depth - 1, 2 * index + side) for side in (0, 1))

        traced = mv.trace(lambda: search(4, 0))
        return traced, len(tree_layout_of(traced).placed)

    traced, shown = drawn(10**14)
    assert shown == drawn(1000)[1] and "−1e14" in labels(traced.plot())
    assert "100,000,000,000,000" in " ".join(step.text for step in traced.steps)
    assert "≈1e14" in labels(drawn(10**14 - 1)[0].plot())


def test_a_search_that_returns_nothing_is_named_rather_than_the_builder_of_its_tree():
    def build(node):
        return {"children": [build(child) for child in node] if isinstance(node, list) else []}

    def store(node):
        for child in node["children"]:
            store(child)

    with pytest.raises(mv.InputError, match="store recurs, but only ever returns None"):
        mv.trace(lambda: store(build(TREE)))


def test_calls_keep_their_names_on_a_single_path():
    def first(name):
        return 1 if len(name) == 3 else first(f"{name}0")

    assert list(facts(mv.trace(lambda: first("r")), "name").values()) == ["r", "r0", "r00"]


def test_no_total_of_leaves_is_claimed_since_skipped_ones_are_not_seen():
    traced = mv.trace(coursework.on_node_objects(tree := [[3, 12], [2, 4]]))
    assert any(text.endswith("3 leaves read") and "of 3" not in text for text in labels(traced.plot()))
    with pytest.raises(mv.InputError, match="only the calls that were made"):
        mv.compare(traced, mv.alphabeta(tree))


def test_a_leaf_keeps_a_label_that_only_happens_to_equal_its_value():
    traced = mv.trace(coursework.on_a_flat_list([[0, 7], [5, 3]]))
    moves = [move for parent, _, move in traced.graph.edges(data="move") if parent]
    assert moves == ["index=0", "index=1", "index=2", "index=3"]
