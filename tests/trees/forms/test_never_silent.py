"""A random tree is written in each form and added to as people do. It never comes back as another."""

import json
import re
from itertools import count
from random import Random
from typing import NamedTuple

import networkx as nx
import pytest
import yaml

import minimax_viz as mv

CASES = 120
"""For each form. DOT has fewer, since pydot is slow."""
LEAST_ACCEPTED = 0.2
"""The share of them that must be read. Refusing everything would otherwise pass."""


class Node(NamedTuple):
    name: str
    value: int | None
    children: list["Node"]

    def walk(self):
        return [self, *(node for child in self.children for node in child.walk())]

    def nested(self):
        return [child.nested() for child in self.children] or self.value


def random_tree(rng, depth):
    names = (f"n{number}" for number in count(1))

    def grow(levels, least):
        name = next(names)
        if not levels:
            return Node(name, rng.randint(-9, 20), [])
        return Node(name, None, [grow(rng.choice([0, *[levels - 1] * 4]), 1) for _ in range(rng.randint(least, 3))])

    return grow(depth, 2)


def outline(node, indent=""):
    below = "".join(outline(child, indent + "  ") for child in node.children)
    return f"{indent}{node.name}\n{below}" if below else f"{indent}{node.value}\n"


def full_form(node):
    below = {"children": list(map(full_form, node.children))} if node.children else {"value": node.value}
    return {"name": node.name, **below}


def by_move(node):
    return {child.name: by_move(child) for child in node.children} or node.value


def named_lists(node):
    return [node.name, *map(named_lists, node.children)] if node.children else (node.name, node.value)


def edges(root):
    return {node.name: [child.name for child in node.children] for node in root.walk() if node.children}


def values(root):
    return {node.name: node.value for node in root.walk() if not node.children}


def node_lines(root):
    inner = [f"{name}: [{', '.join(children)}]" for name, children in edges(root).items()]
    return "\n".join([*inner, *(f"{name}={value}" for name, value in values(root).items())])


def dot(root):
    links = [f"  {name} -> {child};" for name, children in edges(root).items() for child in children]
    return "\n".join(["digraph {", *links, *(f"  {name} [label={x}];" for name, x in values(root).items()), "}"])


def graphml(root):
    graph = nx.DiGraph(edges(root))
    nx.set_node_attributes(graph, values(root), "value")
    return "\n".join(nx.generate_graphml(graph))


def cs188(root):
    links = "".join(f"{name} to{child} {child}\n" for name, children in edges(root).items() for child in children)
    scores = "".join(f"{name} {value}\n" for name, value in values(root).items())
    return f'num_agents: "2"\nstart_state: "{root.name}"\nsuccessors: """\n{links}"""\nevaluation: """\n{scores}"""'


FORMS = {
    "brackets.txt": lambda root: repr(root.nested()),
    "lisp.txt": lambda root: repr(root.nested()).translate(str.maketrans("[]", "()", ",")),
    "outline.txt": outline,
    "outline.yaml": outline,
    "full.json": lambda root: json.dumps(full_form(root), indent=1),
    "moves.json": lambda root: json.dumps(by_move(root)),
    "adjacency.json": lambda root: json.dumps(edges(root) | values(root)),
    "names.txt": lambda root: repr(named_lists(root)),
    "lines.txt": node_lines,
    "dicts.py": lambda root: f"edges = {edges(root)}\nvalues = {values(root)}",
    "full.yaml": lambda root: yaml.dump(full_form(root), sort_keys=False),
    "moves.yaml": lambda root: yaml.dump(by_move(root), sort_keys=False),
    "lists.yaml": lambda root: yaml.dump(root.nested()),
    "graph.dot": dot,
    "graph.graphml": graphml,
    "berkeley.test": cs188,
    "row.txt": lambda root: " ".join(map(str, root.nested())),
    "row.csv": lambda root: ",".join(map(str, root.nested())),
    "column.csv": lambda root: "\n".join(map(str, root.nested())),
}

TITLES = ["Exercise 1", "Week 4: games", "Tree", "Figure 5.2", "Find the value", "Übung 3 (10 points)", "tree:"]
LABELS = ["1. ", "(a) ", "tree = ", "Exercise 2: ", "b) ", "Q3: "]
MIN_STARTS = ["MIN starts", "min to move", "Root: Min", "The minimizer moves first", "MIN's turn", "MIN"]


def on_first_line(text, note):
    first, newline, rest = text.partition("\n")
    return first + note + newline + rest


def add_title(rng, text):
    title = rng.choice(TITLES)
    indented = "".join(f"  {line}\n" for line in text.splitlines())
    return rng.choice([f"{title}\n{text}", f"{title}\n\n{text}", f"{title}\n{indented}", f"# {title}\n{text}"])


def add_note(rng, text):
    lines, note = text.splitlines(), rng.choice([" (best)", "  # best", " <- here", " *", " pruned?", ", see 2"])
    lines[rng.choice([0, rng.randrange(len(lines))])] += note
    return "\n".join(lines)


def add_label(rng, text):
    if text.startswith(("[", "{")) and rng.random() < 0.5:
        return rng.choice(['{"tree": %s}', '{"Spiel": %s}', '{"depth": 2, "game": %s}']) % text
    return rng.choice(LABELS) + text


def add_role(rng, text):
    words = rng.choice(MIN_STARTS)
    above, below = [f"{words}\n{text}", f"# {words}\n{text}"], f"{text.rstrip()}\n# {words}"
    beside = [f"MIN: {text}", on_first_line(text, f"  # {words}"), on_first_line(text, " (min)")]
    return rng.choice([*above, below, *beside])


def add_to_xml(choices):
    """XML allows no bare words round its root, so people write a comment or a description."""

    def add(rng, text):
        words = rng.choice(choices)
        inside = [
            re.sub("(<graph [^>]*>)", rf"\1{note}", text) for note in (f"<!-- {words} -->", f"<desc>{words}</desc>")
        ]
        return rng.choice([f"<!-- {words} -->\n{text}", f"{text}\n<!-- {words} -->", f"{words}\n{text}", *inside])

    return add


IN_XML = {
    add_title: add_to_xml(TITLES),
    add_note: add_note,
    add_label: add_to_xml(LABELS),
    add_role: add_to_xml(MIN_STARTS),
}


@pytest.mark.filterwarnings("ignore::minimax_viz.InputWarning")  # A warning excuses nothing.
@pytest.mark.parametrize("name", FORMS)
def test_an_addition_gives_the_same_tree_or_a_refusal(name, tmp_path):
    rng, path = Random(name), tmp_path / name

    def load(text):
        path.write_text(text, encoding="utf-8")
        return mv.Tree.load(path)

    def shape_and_value(tree):
        return tree.to_list(), mv.minimax(tree).value

    accepted, cases = 0, CASES // 4 if name.endswith(".dot") else CASES
    for case in range(cases):
        root = random_tree(rng, 1 if name.startswith(("row", "column")) else rng.randint(2, 3))
        add = [add_title, add_note, add_label, add_role][case % 4]
        meant = mv.Tree(root.nested(), roles=("min", "max") if add is add_role else None)
        add = IN_XML[add] if name.endswith(".graphml") else add
        try:
            tree = load(text := add(rng, FORMS[name](root)))
        except mv.InputError:
            continue
        assert shape_and_value(tree) == shape_and_value(meant), text
        accepted += 1
    assert accepted >= LEAST_ACCEPTED * cases


@pytest.mark.parametrize("name", FORMS)
def test_without_an_addition_it_gives_the_same_tree(name, tmp_path):
    rng, path = Random(name), tmp_path / name
    for _ in range(10):
        root = random_tree(rng, 1 if name.startswith(("row", "column")) else rng.randint(2, 3))
        path.write_text(FORMS[name](root), encoding="utf-8")
        tree = mv.Tree.load(path)
        assert (tree.to_list(), tree) == (root.nested(), mv.Tree(tree, roles=("max", "min")))
