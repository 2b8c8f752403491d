"""Agents against each other: their games, their standings, and a chart of those."""
