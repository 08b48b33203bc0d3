"""A chip made of software, which provides the modules that CircuitPython would."""
