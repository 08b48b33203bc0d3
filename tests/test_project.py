"""The shape of the repository, and of the package that is built from it."""

import ast
import os
import re
import subprocess
import sys
import zipfile

import pytest

from rig import ROOT, Rig, files_in, run_command
from tictactoe.flashing.payload import game_files

BOARD_MODULES = {"board", "digitalio", "gc", "microcontroller", "usb_cdc"}
ADAFRUIT = {"adafruit_debouncer", "adafruit_ticks", "neopixel"}
MAY_IMPORT = {
    "engine": {"engine"},
    "hardware": {"engine", "hardware"} | BOARD_MODULES | ADAFRUIT,
    "code.py": {"engine", "hardware", "adafruit_ticks", "microcontroller", "random", "time"},
}


def imports(node):
    """The packages imported when it runs. What only a type checker sees does not count."""
    if isinstance(node, ast.Import):
        yield from (alias.name.split(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield "." if node.level else node.module.split(".")[0]
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


@pytest.mark.parametrize("name", game_files())
def test_imports_go_one_way(name):
    assert set(imports(ast.parse(game_files()[name]))) <= MAY_IMPORT[name.split("/")[0]]


def test_what_is_seldom_used_is_not_loaded_at_boot():
    rig = Rig()
    seldom = {"engine.screens.wiring", "hardware.transfer", "hardware.settings_parser"}
    assert "engine.toy" in rig.interpreter.modules and not seldom & rig.interpreter.modules.keys()


def test_the_debugger_gets_the_standard_code_module():
    import code

    assert hasattr(code, "InteractiveConsole")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_the_manual_names_only_files_that_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    names = [
        ROOT / name for name in re.findall(r"`((?:engine|hardware|tools|tests)/[\w./]+)`", text)
    ]
    assert [path for path in links + names if not path.exists()] == []


def test_the_wheel_works_away_from_the_checkout(tmp_path, drive):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert [each.name for each in site.iterdir() if each.suffix != ".dist-info"] == ["tictactoe"]
    # A marked copy shows that this firmware runs, and not the checkout's.
    menu = site / "tictactoe/firmware/engine/screens/menu.py"
    menu.write_text(menu.read_text().replace('"menu "', '"menu of the wheel "'))

    def installed(*arguments, stdin=""):
        program = "from tictactoe.cli import main; exit(main())"
        away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
        return run_command("-c", program, *arguments, stdin=stdin, command=sys.executable, **away)

    out = installed("play", "--memory", "nvm", stdin="B EABCDFH").out
    assert out.startswith("menu of the wheel") and out.endswith("result X EABCDFH\n")
    assert installed("flash", "--drive", drive, "--offline").code == 0
    assert files_in(drive).keys() >= game_files().keys()
    assert (site / "tictactoe/firmware/lib/requirements.txt").exists()
