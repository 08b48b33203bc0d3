"""A player's file: reading it, running it, and saying what is wrong with it."""
