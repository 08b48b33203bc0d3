"""Reads a player's file, runs it, and says what is wrong with it."""
