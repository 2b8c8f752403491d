"""Whole pages: a diagram or several, with the heading, caption and pseudocode around them.

`scene.py` is all that an exporter knows. `search.py` is the plainest scene.
"""
