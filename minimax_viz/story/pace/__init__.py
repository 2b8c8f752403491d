"""Which steps end a beat at each pace. `pacer.py` is the base, and `auto.py` fits a telling into a time."""
