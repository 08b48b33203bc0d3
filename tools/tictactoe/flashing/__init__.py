"""`tictactoe flash`, `check` and `image`: put the game on a board, and check what is there."""
