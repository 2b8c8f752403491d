import io
import sys

import pytest
from helpers import TEXTBOOK

import minimax_viz as mv


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_results_print_where_the_output_is_not_utf8(monkeypatch, encoding):
    search, exercise = mv.alphabeta([[3, -12], {"name": "棋", "children": [-20, 4]}]), mv.exercise(TEXTBOOK)
    others = [mv.compare(mv.minimax(TEXTBOOK), mv.alphabeta(TEXTBOOK)), mv.deepen(mv.Nim(2), 2), mv.maxn([(1, 2)])]
    others += [[search], *search.steps, exercise, exercise.grade(values={"C": "≤4"}), mv.check(lambda tree: -1)]
    monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
    print(search, *others, sep="\n")
    assert "`- ? MIN <=-20" in output.buffer.getvalue().decode(encoding)


def test_utf8_gets_the_true_characters():
    assert "└─ C MIN ≤2" in str(mv.alphabeta([[3, 5], [2, 9]]))
