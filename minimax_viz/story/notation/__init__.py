"""How values and movers are written in a picture: numerals, bounds, shapes and the cells of a payoff."""
