"""Random trees, written in every text form and read back, whole and mangled."""

import json
from contextlib import nullcontext, suppress
from itertools import count
from math import inf

import pytest
from helpers import trees
from hypothesis import given, settings
from hypothesis import strategies as st

import minimax_viz as mv

LEAVES = st.integers(-2000, 2000) | st.sampled_from([inf, -inf, 0.5, -2.25, 1e-7])
TREES = st.lists(trees(LEAVES, most=8), min_size=1, max_size=3)


def nested(data, opener, separator, closer, leaf=str):
    if not isinstance(data, list):
        return leaf(data)
    return opener + separator.join(nested(child, opener, separator, closer, leaf) for child in data) + closer


def typeset(number):
    return f"{number:+}".replace("-", "−").replace("inf", "∞")


def outline(data, indent, bullet="", leaf="{}"):
    def lines(node, depth):
        yield indent * depth + bullet + (f"N{depth}" if isinstance(node, list) else leaf.format(node))
        for child in node if isinstance(node, list) else ():
            yield from lines(child, depth + 1)

    return "\n".join(lines(data, 0))


def full_form(data):
    return {"Children": list(map(full_form, data))} if isinstance(data, list) else {"Value": data}


def by_move(data):
    return {f"m{index}": by_move(child) for index, child in enumerate(data)} if isinstance(data, list) else data


def adjacency(data):
    table, names = {}, (f"N{number}" for number in count())

    def enter(node):
        name = next(names)
        table[name] = list(map(enter, node)) if isinstance(node, list) else node
        return name

    enter(data)
    return table


FORMS = {
    "python": repr,
    "json": lambda data: json.dumps(data, indent=2),
    "full form": lambda data: json.dumps(full_form(data)),
    "by move": lambda data: repr(by_move(data) if len(data) > 1 else {"children": by_move(data)}),
    "adjacency": lambda data: json.dumps(adjacency(data), indent="\t"),
    "named leaves": lambda data: nested(data, "[", ", ", "]", lambda leaf: repr(("E", leaf))),
    "named leaves in json": lambda data: nested(data, "[", ", ", "]", lambda leaf: json.dumps(["E", leaf])),
    "lisp": lambda data: nested(data, "(", " ", ")"),
    "semicolons": lambda data: nested(data, "[", ";", ";]", typeset),
    "curly quotes": lambda data: nested(data, "[", ",\u00a0", "]", "“{}”".format),
    "javascript": lambda data: "const tree = " + json.dumps(full_form(data)).replace('"', "") + "; // week 4",
    "java": lambda data: "Object[] tree = " + nested(data, "new Object[] {", ", ", "}") + ";",
    "braces": lambda data: nested(data, "{", ",", "}"),
    "outline": lambda data: outline(data, "  "),
    "tabs": lambda data: outline(data, "\t", leaf="E: {}"),
    "bullets": lambda data: outline(data, "    ", bullet="- "),
}
FLAT = [" ", ",", ", ", ";", "\t", "\n", ",\n", "\n\n"]
SURROUNDINGS = st.sampled_from(["{}", "\ufeff{}\n", "Exercise 2 (week 4)\n\n{}\n\n", "# Übung\n```text\n{}\n```\n"])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r", "  \n"])


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=40)
@given(TREES, SURROUNDINGS, LINE_ENDS)
def test_every_text_form_reads_back(form, data, around, line_end):
    assert mv.Tree.parse(around.format(FORMS[form](data)).replace("\n", line_end)).to_list() == data


@given(st.data(), st.integers(2, 3), st.integers(1, 3), st.sampled_from(FLAT), SURROUNDINGS)
def test_flat_leaves_read_back(data, branching, depth, separator, around):
    leaves = data.draw(st.lists(LEAVES, min_size=branching**depth, max_size=branching**depth))
    text = around.format(separator.join(map(str, leaves)))
    may_be_a_leaf = separator == "\n\n" and around.startswith("Exercise 2")  # No gap sets its numbers apart.
    with pytest.warns(mv.InputWarning, match="passed over as a heading") if may_be_a_leaf else nullcontext():
        assert mv.Tree.parse(text).to_list() == leaves
        assert mv.Tree.parse(text, branching=branching) == mv.Tree.from_leaves(leaves, branching)


SCRAPS = st.text(max_size=2) | st.sampled_from(
    [*"[](){},;:|\"'“”#=-\\/\n\t 0.", "/*", "None", "1e999", "N0", '"role": "chance",', '"move": [', "Tree(", "MIN"]
)
EDITS = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 4), SCRAPS), min_size=1, max_size=4)
OPTIONS = st.sampled_from([{}, {}, {"players": 2}, {"branching": 2}, {"roles": "chance"}])


@pytest.mark.filterwarnings("ignore::minimax_viz.InputWarning")
@settings(max_examples=600)
@given(TREES, st.sampled_from([*FORMS.values(), lambda data: nested(data, "", " ", "")]), EDITS, OPTIONS)
def test_mangled_text_gives_a_tree_or_one_of_our_errors(data, form, edits, options):
    text = form(data)
    for place, removed, scrap in edits:
        place %= len(text) + 1
        text = text[:place] + scrap + text[place + removed :]
    with suppress(mv.MinimaxVizError):
        assert isinstance(mv.Tree.parse(text, **options), mv.Tree)
