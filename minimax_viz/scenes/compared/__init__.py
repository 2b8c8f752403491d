"""Several searches of one start on one page. `comparison.py` is the scene."""
