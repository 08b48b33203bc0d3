"""A board made of software, which runs the very code.py that is flashed."""
