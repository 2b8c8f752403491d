"""The way that people usually animate a search: `ax.clear()`, networkx's drawing and `FuncAnimation`."""

from collections.abc import Callable

import networkx as nx
from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import minimax_viz as mv


def drawing(search: mv.Search) -> tuple[Figure, Callable[[int], list[Artist]]]:
    """A figure of 1280x720, and what draws any step on it. The tree has three moves at each node.

    Edges are plain lines. With networkx's default of an arrow patch for each, it would take twice as long.
    """
    graph, steps = search.graph, list(search.steps)
    places = {n: (sum((index - 1) / 3**level for level, index in enumerate(n)), -len(n)) for n in graph}
    shapes = {n: "s" if facts["leaf"] else "^" if facts["role"] == "max" else "v" for n, facts in graph.nodes.items()}
    figure = Figure((12.8, 7.2), dpi=100)
    FigureCanvasAgg(figure)
    ax = figure.add_subplot()

    def draw(number: int) -> list[Artist]:
        values = {step.node: step.value for step in steps[1 : number + 1]}
        values |= {node: score for node, score in graph.nodes(data="score") if score is not None}
        ax.clear()
        nx.draw_networkx_edges(graph, places, arrows=False, ax=ax)
        for shape in "^vs":
            nodes = [node for node in graph if shapes[node] == shape]
            colors = ["gold" if n == steps[number].node else "skyblue" if n in values else "white" for n in nodes]
            nx.draw_networkx_nodes(graph, places, nodes, 600, colors, shape, edgecolors="black", ax=ax)
        nx.draw_networkx_labels(graph, places, values, ax=ax)
        ax.set_title(steps[number].text)
        ax.set_axis_off()
        return []

    return figure, draw


def animation(search: mv.Search, numbers: list[int]) -> FuncAnimation:
    """These steps of a search."""
    return FuncAnimation(*drawing(search), numbers)
