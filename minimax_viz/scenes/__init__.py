"""Whole pages: a diagram or several, with the heading, caption and pseudocode around them.

A `Scene` makes the frames that an exporter writes; `search.py` has the plainest. It draws its heading and caption
on a `Slide`, and sets out a `Panel` for each search in the room between them. A panel tells one story in one box:
it asks `views/` how much fits, and has a `Diagram` draw that.
"""
