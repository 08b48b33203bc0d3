"""The release workflow's step that talks to GitHub, run with stand-ins for `gh` and `zip`."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest

from support.folders import ROOT, write_files

WORKFLOW = (ROOT / ".github/workflows/release.yml").read_text(encoding="utf-8")
STEP = dedent(WORKFLOW.partition("run: |\n")[2].partition("      - uses")[0])
STAND_INS = """
zip() { :; }
gh() { if [ "$2" = view ]; then [ "$FILES" ] && echo "$FILES"; else echo "$@"; fi; }
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the step is a shell script")
@pytest.mark.parametrize(("files", "verb"), [("", "create"), ("0", "upload"), ("3", "")])
def test_a_release_is_created_with_its_files_and_a_whole_one_is_left_alone(tmp_path, files, verb):
    write_files(tmp_path, {"a.uf2": ""})
    variables = os.environ | {"FILES": files, "GITHUB_REF_NAME": "v1"}
    script = ["bash", "-e", "-c", STAND_INS + STEP]
    calls = subprocess.check_output(script, cwd=tmp_path, env=variables, text=True).splitlines()
    wanted = f"release {verb} v1 ../tictactoe-release.zip ./a.uf2 LICENCES.txt"
    assert [call.partition(" --")[0] for call in calls] == [wanted] * bool(verb)
