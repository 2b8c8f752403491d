"""Where each node and edge goes."""
