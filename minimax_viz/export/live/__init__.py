"""Outputs that change as they are used. They are widgets, because Python does the work."""
