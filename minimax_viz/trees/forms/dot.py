"""Reads Graphviz's DOT language. pydot knows its syntax."""

import html
import re
import warnings
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from minimax_viz.errors import InputError, LimitError
from minimax_viz.trees.forms.dot_drawing import DotDrawing, Facts, Group
from minimax_viz.trees.forms.drafts import Draft, mistake
from minimax_viz.trees.forms.drawn_graph import read_drawn_graph
from minimax_viz.trees.forms.lines import read_lines, without_paste_marks
from minimax_viz.trees.forms.reading import Aside, Reading
from minimax_viz.trees.forms.tokens import BLANK, NOT_BRACKETS
from minimax_viz.words import quote

MOST_BRACES = 6
"""How many may be open at once. pydot takes several times as long for each."""

_STRING = r'"(?:[^"\\]|\\.)*+"'
_HEADER = re.compile(
    rf"(?im)(?:^|(?<=\*/))[ \t]*+(?:strict\s++)?(?P<di>di)?graph\b{BLANK}*+(?:\w++|{_STRING})?{BLANK}*+\{{"
)
_STRING_OR_GROUP = re.compile(rf"(?s){_STRING}|(?P<group>\{{(?:{_STRING}|[^{{}}\[<>\"])*+\}})")
_ID = re.compile(r"""(?s)"(?:[^"\\]|\\.)*+"|<.*>|[^:]*+""")


def is_dot(text: str) -> bool:
    """Whether a text is a graph in DOT, rather than braces below the title "Graph 1"."""
    header = _HEADER.search(text)
    return header is not None and (bool(header["di"]) or "--" in text or "->" in text)


def read_dot(reading: Reading) -> Draft:
    """The tree of the one `digraph` in the text."""
    reading.form = "DOT"
    dot = _parse(reading)
    if dot["type"] != "digraph":
        raise InputError("This graph is undirected, so it has no root. Write digraph, with -> from parent to child.")
    drawing = DotDrawing(is_strict=dot["strict"])
    drawing.graph.name = _text(dot["name"])
    _add_statements(dot, drawing, {"node": {}, "edge": {}, "graph": {}})
    return read_drawn_graph(drawing.tree(reading), reading)


def _parse(reading: Reading) -> Any:
    """pydot's record of the graph, which lists its statements by kind."""
    from pyparsing import ParseBaseException

    with warnings.catch_warnings(action="ignore"):  # Of pydot's own use of pyparsing.
        from pydot.dot_parser import graphparser  # Unlike pydot's functions, it raises errors rather than print them.

    header = _HEADER.search(reading.text)
    assert header
    start = header.start()
    reading.titles += [Aside(line.text, line.offset) for line in read_lines(reading.text[:start], [])]
    source = _STRING_OR_GROUP.sub(_without_commas, without_paste_marks(reading.text)[start:])
    braces = re.findall("[{}]", NOT_BRACKETS.sub("", source))
    if max(accumulate(1 if brace == "{" else -1 for brace in braces), default=0) > MOST_BRACES:
        raise LimitError(f"The graph has braces more than {MOST_BRACES} deep, which is the limit. Use fewer subgraphs.")
    try:
        graphs = graphparser.parse_string(source, parse_all=True)
    except ParseBaseException as error:
        rest = source[error.loc : error.loc + 30].partition("\n")[0]
        where = f"from {quote(rest)} on" if rest else "at its end"
        advice = "Close each brace and bracket, put quotes round a name such as -3, and braces round a list, as {B, C}"
        raise mistake(start + error.loc, f"This DOT cannot be read, {where}. {advice}.") from None
    if len(graphs) > 1:
        raise InputError(f"There are {len(graphs)} graphs in the text. Keep one.")
    return graphs[0].obj_dict


def _without_commas(match: re.Match[str]) -> str:
    """Graphviz allows commas in a group of nodes, as in A -> {B, C}, and pydot does not."""
    if not match["group"]:
        return match[0]
    return re.sub(rf"(?s){_STRING}|,", lambda piece: " " if piece[0] == "," else piece[0], match["group"])


def _add_statements(record: Mapping[str, Any], drawing: DotDrawing, defaults: Mapping[str, Facts]) -> list[str]:
    """Add what a graph or a subgraph says, in the order written. Returns the nodes that it names, each time it does."""
    defaults = {kind: dict(facts) for kind, facts in defaults.items()}  # A subgraph's own end with it.
    defaults["graph"] = _facts(record["attributes"])
    statements = [each for kind in ("nodes", "edges", "subgraphs") for same in record[kind].values() for each in same]
    named: list[str] = []

    def add_nodes(end: str | Mapping[str, Any]) -> list[str]:
        """The nodes that an id or a subgraph stands for."""
        if not isinstance(end, str):
            nodes = _add_statements(end, drawing, defaults)
        elif (nodes := [_node_id(end)])[0] not in drawing.graph:
            drawing.graph.add_nodes_from([(nodes[0], defaults["node"])])
        named.extend(nodes)
        return nodes

    for statement in sorted(statements, key=lambda each: each["sequence"]):
        facts = _facts(statement["attributes"])
        if statement["type"] == "edge":
            parents, children = map(add_nodes, statement["points"])
            tail = statement["points"][0]
            if isinstance(tail, str) and ":" in tail:
                facts["tailport"] = tail.rpartition(":")[2]
            drawing.add_edges(parents, children, defaults["edge"] | facts)
        elif statement["type"] != "node":
            add_nodes(statement)
        elif statement["name"] in defaults:
            defaults[statement["name"]].update(facts)
        else:
            drawing.graph.nodes[add_nodes(statement["name"])[0]].update(facts)
    drawing.groups.append(Group(named, defaults["graph"], _text(record["name"]).startswith("cluster")))
    return named


def _facts(attributes: Mapping[str, str | None]) -> Facts:
    facts = {}
    for key, fact in attributes.items():
        if fact is None:
            raise InputError(f'{quote(key)} stands alone among attributes. Put a whole value in quotes: label="1e3".')
        facts[_text(key)] = _text(fact)
    return facts


def _node_id(written: str) -> str:
    """A node's id without its port, which says only where an edge meets it."""
    node = _ID.match(written)
    assert node
    return _text(node[0])


def _text(written: str) -> str:
    """What a drawing would show of a word, a string in quotes, or HTML in angle brackets."""
    if written.startswith('"'):
        return re.sub(r"\\[nlr]", "\n", written[1:-1].replace('\\"', '"'))
    if written.startswith("<"):
        return html.unescape(re.sub(r"<[^<>]*+>", "", re.sub(r"(?i)<br\b[^<>]*+>|</td>", "\n", written[1:-1])))
    return written
