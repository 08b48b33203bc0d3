"""Builds the case with OpenSCAD. Each argument sets a size or a choice, such as board=qtpy."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from dev import case_picture, case_template
from tictactoe import PROJECT
from tictactoe.common.messages import Problem

SOURCE = PROJECT / "docs/case/case.scad"
FILES = {"plate": "plate.stl", "box": "box.stl", "flat": "flat.svg"}


def build(folder: Path, choices: list[str]) -> None:
    """Writes the plate, the box and the card template into the folder."""
    if not shutil.which("openscad"):
        raise Problem("The case needs OpenSCAD on the PATH: get it from openscad.org.")
    folder.mkdir(parents=True, exist_ok=True)
    for part, name in FILES.items():
        options = [_option(choice) for choice in (*choices, f"part={part}")]
        command = ["openscad", "--hardwarnings", *options, "-o", str(folder / name), str(SOURCE)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        if done.returncode:
            lines = done.stderr.splitlines()
            faults = [line for line in lines if line.startswith(("ERROR", "WARNING"))]
            raise Problem(*faults or lines)
        if part == "flat":
            outlines = (folder / name).read_text(encoding="utf-8")
            (folder / name).write_text(case_template.draw(outlines, done.stderr), encoding="utf-8")


def _option(choice: str) -> str:
    """Returns the OpenSCAD option for a choice such as board=qtpy."""
    name, _, value = choice.partition("=")
    if f"\n{name} = " not in SOURCE.read_text(encoding="utf-8"):
        raise Problem(f"{SOURCE.name} has no setting `{name}`.")
    return f"-D{name}={json.dumps(value) if value[:1].isalpha() else value}"


if __name__ == "__main__":
    out = PROJECT / "build/case"
    try:
        build(out, sys.argv[1:])
    except Problem as problem:
        sys.exit("\n".join(problem.args))
    if not sys.argv[1:]:  # The manual shows the default case.
        case_picture.draw(out, SOURCE.with_suffix(".svg"))
    print(f"Wrote {', '.join(FILES.values())} in {out}")
