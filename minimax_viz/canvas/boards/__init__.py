"""Turns a position into marks. `grid.py` draws any board, and `large.py` one that has moves and values on it."""
