"""The captions of the quicker paces: one short sentence for several steps. `summariser.py` is the base."""
