"""Earlier releases, out of this repository's history."""

import subprocess
import zipfile
from functools import partial
from io import BytesIO

import pytest

from support.rig import ROOT, run_copy

RELEASES = ("2a0fb8f", "7d2cc99", "ab9d7f8")


def command_of(release, folder):
    """Gives a function that runs that release's `tictactoe`, in that folder."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", release], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(f"this copy has no history back to {release}")
    zipfile.ZipFile(BytesIO(archive.stdout)).extractall(folder / release)
    return partial(run_copy, folder / release / "tools", cwd=folder)


def flash_as(release, drive):
    outcome = command_of(release, drive.parent)("flash", "--drive", drive, "--offline")
    assert outcome.code == 0, outcome
    return drive
