"""`tictactoe arena` plays two programs against each other."""
