"""Tells a command's user of code that is meant to learn but will not."""

from contextlib import suppress
from pathlib import Path

from tictactoe.common.player.near_misses import located_near_misses
from tictactoe.common.player.source import read_start, source_of
from tictactoe.errors import warn
from tictactoe.words import words


def near_miss_sentences(name: str, source: str) -> list[str]:
    return [words(each) for each in located_near_misses(name, source)]


def warn_of_near_misses(name: str, path: Path | str) -> None:
    with suppress(OSError):  # The loader reports a file that cannot be read.
        for sentence in near_miss_sentences(name, source_of(read_start(str(path)))):
            warn(sentence)
