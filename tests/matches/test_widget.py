"""The messages of the board to click."""

from helpers import Sticks

import minimax_viz as mv


def widget_of(match):
    """What marimo shows of a match."""
    return match._display_()


def click(widget, action, value=None):
    widget.receive({"action": action, "value": value, "version": widget.state["version"]})
    if widget.worker:
        widget.worker.join()


def test_a_click_on_a_board_that_has_changed_is_ignored():
    widget = widget_of(match := mv.Match(mv.Othello(), 1))
    message = {"action": "move", "value": 0, "version": widget.state["version"]}
    widget.receive(message)
    widget.receive(message)
    widget.worker.join()
    widget.receive(message)
    assert len(match.searches) == 1


def test_your_move_shows_before_the_reply_and_leaves_nothing_to_click():
    widget, seen = widget_of(mv.Match(mv.Othello(), 1)), []
    widget.observe(lambda change: seen.append(change.new), "state")
    click(widget, "move", 0)
    assert [(state["headline"], bool(state["items"])) for state in seen] == [
        ("White is thinking…", False),
        ("Your move, Black.", True),
    ]


def test_why_gives_each_candidate_its_value_or_bound():
    widget = widget_of(match := mv.Match(mv.Othello(), 2, side=1, evaluate="discs"))
    click(widget, "why", 0)
    worths = [(item["label"], item["worth"], item["chosen"]) for item in widget.state["items"]]
    assert worths == [("d3", "0", True), ("c4", "≤0", False), ("f5", "≤0", False), ("e6", "≤0", False)]
    assert [item["reply"] for item in widget.state["items"][:2]] == ["best reply c3", "held to that by c3"]
    assert widget.player == match.searches[0]._repr_mimebundle_()["text/html"]


def test_a_game_without_a_board_has_buttons_and_a_forced_pass_is_one():
    assert widget_of(mv.Match(Sticks(4))).state["items"] == [{"index": 0, "label": "1"}, {"index": 1, "label": "2"}]
    stuck = widget_of(mv.Match(mv.Othello.from_board("OX../..../..../....", player=0, size=4)))
    assert stuck.state["items"] == [{"index": 0, "label": "pass"}]
    click(stuck, "move", 0)
    assert stuck.state["headline"] == "White has won."


def test_a_finished_match_invites_no_move():
    widget = widget_of(mv.Match(Sticks(1)))
    assert widget.state["hint"].startswith("Click a move")
    click(widget, "move", 0)
    assert widget.state["hint"] == ""


def test_depth_and_a_new_game_take_effect_and_an_error_is_shown():
    widget = widget_of(match := mv.Match(mv.Othello(), 1, side=1, max_nodes=500))
    click(widget, "depth", 3)
    click(widget, "new")
    assert max(depth for _, depth in match.searches[0].graph.nodes(data="depth")) == 3
    click(widget, "depth", 8)
    click(widget, "move", 0)
    assert "max_nodes" in widget.state["error"]


def test_a_new_game_is_undone_until_a_move_is_made_in_it():
    widget = widget_of(match := mv.Match(mv.Othello(), 1, side=1))
    opened = match.position
    click(widget, "move", 0)
    played = match.position
    click(widget, "new")
    click(widget, "new")
    assert (match.position, widget.state["resumes"]) == (opened, True)
    click(widget, "move", 1)
    assert not widget.state["resumes"]
    for position in (opened, played, opened):
        click(widget, "undo")
        assert match.position == position
    assert not widget.state["undo"]


def test_stop_ends_a_search_and_takes_the_move_back():
    widget = widget_of(match := mv.Match(mv.Othello(), 30, max_nodes=10**9))
    widget.receive({"action": "move", "value": 0, "version": widget.state["version"]})
    click(widget, "stop")
    assert match.position == mv.Othello()
    assert widget.state["error"].startswith("The search was stopped")
    click(widget, "depth", 5)
    click(widget, "move", 0)
    assert (len(match.searches), widget.state["error"]) == (1, "")


def test_monte_carlo_has_no_depth_to_choose_and_gives_its_visits_as_why():
    widget = widget_of(mv.Match(mv.TicTacToe(), side=1, algorithm="mcts", iterations=100))
    assert widget.state["depths"] == []
    click(widget, "why", 0)
    (chosen,) = [item for item in widget.state["items"] if item["chosen"]]
    assert (chosen["label"], chosen["worth"], chosen["reply"]) == ("c2", "20", "win rate 82%")
