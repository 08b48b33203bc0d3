"""Schedules a league's matches, referees them, and keeps the table."""
