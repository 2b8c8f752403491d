"""Explicit trees: games that are written out in full, the forms in which people write them, and their saved form."""
