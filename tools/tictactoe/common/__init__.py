"""What the laptop and the page both run. All of it works on CPython and on MicroPython."""
