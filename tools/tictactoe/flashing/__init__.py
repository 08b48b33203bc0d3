"""Putting the game on a board, and checking what is there."""
