"""Seeded play, recorded from release 2a0fb8f. A script must still read the same lines."""

import pytest

from support.rig import ROOT
from support.transcript import perform


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/transcripts/*")), ids=lambda p: p.stem)
def test_it_says_what_the_first_release_said(path):
    recorded = path.read_text().splitlines()
    assert [
        line for line in perform(recorded) if not line.startswith(("score ", "tricks "))
    ] == recorded
