"""Runs players' files on the laptop, each in a process of its own."""
