"""Players from files of one's own, on the laptop. hardware/guest.py runs one on the toy."""
