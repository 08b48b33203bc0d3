"""Stands for Python's module of this name. The page's Python does all of these anyway."""

annotations = division = print_function = True
