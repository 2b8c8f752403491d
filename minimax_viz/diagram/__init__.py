"""One tree in one box, from a networkx graph and a beat. It knows nothing of how the search was recorded.

`nodes/` says how large a node is and draws it, `layout/` gives it a place, and `diagram.py` puts the marks together.
"""
