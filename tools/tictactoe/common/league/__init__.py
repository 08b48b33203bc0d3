"""A league: who plays, the referee of their games, and the table."""
