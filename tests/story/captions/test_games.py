"""What is said of a game's leaves."""

import minimax_viz as mv


def test_a_leaf_says_why_the_search_stopped_and_where_its_score_comes_from():
    assert mv.minimax(mv.Othello(), 1).steps[2].text == (
        "The depth limit is reached after d3.\nBlack has 4 discs and White has 1, so this position scores 3."
    )
    assert mv.minimax(mv.TicTacToe.from_board(".XX/OO./..."), 1).steps[2].text == (
        "The game is over after a1.\nX has won, so this position scores 1."
    )
    assert "discs" not in mv.minimax(mv.Othello(), 1, evaluate=lambda position, player: 7).steps[2].text
