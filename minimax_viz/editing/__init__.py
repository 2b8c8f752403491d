"""`edit`: a tree to change by hand in a notebook, searched again at each change."""
