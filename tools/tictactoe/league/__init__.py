"""`tictactoe league` plays every player against every other."""
