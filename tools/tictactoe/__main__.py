"""Runs `python -m tictactoe`, for users whose PATH lacks the `tictactoe` command."""

import os
import sys

# `-m` puts the current folder first, where a code.py or a random.py would hide Python's own.
is_current_folder_first = sys.path[0] == os.getcwd()
is_package_in_current_folder = os.path.dirname(os.path.dirname(__file__)) == os.getcwd()
if is_current_folder_first and not is_package_in_current_folder:
    sys.path.pop(0)

from tictactoe.cli import main  # noqa: E402

sys.exit(main())
