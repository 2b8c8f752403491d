"""How one node is drawn: its shape or its card, and the labels around it."""
