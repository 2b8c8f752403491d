"""What is shown of a search, what is true at each moment, and the words for it. There are no coordinates here.

Start with `story.py`. It hands the diagram a graph, whose nodes `vertex.py` describes, and one `Beat` after another.
"""
