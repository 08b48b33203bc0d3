"""Replaces the standard module, which MicroPython lacks. It has these features anyway."""

annotations = division = print_function = True
