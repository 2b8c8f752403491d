"""What a lecturer would say at each step. `narrator.py` is the base, and each algorithm has a module."""
