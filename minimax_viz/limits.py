"""The stated limits, which turn a hang or a crash into a `LimitError`."""

MAX_LEVELS = 200
"""Levels below the root of a tree or search. Recursion this deep stays within Python's own limit."""

MAX_NODES = 1_000_000
"""The default of `max_nodes`."""

MAX_EMPTY_CELLS = 20
"""A board game with more empty cells than this cannot be searched to its end, so it needs a depth."""

MAX_TREE_NODES = 10_000_000
"""Nodes in an explicit tree: as many as the longest text can describe."""

MAX_TEXT = 20_000_000
"""Bytes in a tree file, or characters in a tree's text."""

MAX_COPIES = 1_000_000
"""Nodes that may be added to a tree by copying a shared subtree below each of its parents.

Without a limit, twenty short lines could fill the memory.
"""

MAX_PLAYOUT = 1000
"""Plies in a tournament's game, or in a simulation of Monte Carlo search. A game that is still going is a draw."""
