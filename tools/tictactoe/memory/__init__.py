"""`tictactoe memory`: shows, copies and clears what a board has learned."""
