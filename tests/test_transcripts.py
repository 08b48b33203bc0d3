"""Replays recorded sessions. A script that reads the console must keep getting the same lines."""

import pytest

from support.folders import ROOT
from support.transcript import perform


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/transcripts/*")), ids=lambda p: p.stem)
def test_the_console_prints_the_recorded_lines(path):
    recorded = path.read_text(encoding="utf-8").splitlines()
    assert perform(recorded) == recorded
