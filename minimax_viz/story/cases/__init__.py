"""A tree with one leaf as an unknown, x: the cases into which x falls, and what is true throughout each."""
