"""The shape of the repository, and of the package that is built from it."""

import ast
import os
import re
import shutil
import subprocess
import sys
import zipfile
from functools import partial
from graphlib import TopologicalSorter

import pytest

from dev.card import card
from support.commands import run_command, run_copy
from support.folders import ROOT, files_in
from support.rig import MACROPAD, NO_PAUSE, ORANGE, WHITE, Rig
from support.worked_examples import worked_example
from tictactoe.flashing import bytecode
from tictactoe.flashing.payload import game_files
from tictactoe.page.command import html_of
from tictactoe.virtual.interpreter import Interpreter

from engine.games import BOOKS

WORKERS = ROOT / "tools/page/workers"
BOARD_MODULES = {
    "board",
    "builtins",
    "digitalio",
    "gc",
    "json",
    "keypad",
    "microcontroller",
    "sys",
    "time",
    "traceback",
    "usb_cdc",
}
BOARD_MODULES |= {"busio", "displayio", "micropython", "pwmio", "rotaryio", "terminalio"}
ADAFRUIT = {"adafruit_debouncer", "adafruit_ticks", "neopixel"}
ADAFRUIT |= {"adafruit_is31fl3731", "adafruit_neotrellis", "adafruit_seesaw"}
MAY_IMPORT = {
    "engine": {"engine", "collections"},
    "hardware": {"engine", "hardware"} | BOARD_MODULES | ADAFRUIT,
    "code.py": {"engine", "hardware", "microcontroller", "random", "time"},
}


def imports(node):
    """Yields the packages that are imported at run time, and not only for a type checker."""
    if isinstance(node, ast.Import):
        yield from (alias.name.split(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield "." if node.level else node.module.split(".")[0]
    else:
        is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        for child in node.orelse if is_for_types else ast.iter_child_nodes(node):
            yield from imports(child)


@pytest.mark.parametrize("name", game_files())
def test_the_firmware_imports_only_what_a_board_has(name):
    assert set(imports(ast.parse(game_files()[name]))) <= MAY_IMPORT[name.split("/")[0]]


def modules():
    """Yields the name and the syntax tree of each of our modules."""
    for root, folders in ((ROOT, ["engine", "hardware"]), (ROOT / "tools", [""])):
        for path in (path for folder in folders for path in (root / folder).rglob("*.py")):
            if "node_modules" not in path.parts:
                name = ".".join(path.relative_to(root).with_suffix("").parts)
                yield name.removesuffix(".__init__"), ast.parse(path.read_bytes())


def import_graph():
    trees, graph = dict(modules()), {}
    for name, tree in trees.items():
        graph[name] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                inner = (f"{node.module}.{alias.name}" for alias in node.names)
                graph[name] |= {each if each in trees else node.module for each in inner}
    return {name: imported & trees.keys() for name, imported in graph.items()}


def test_no_import_circle_even_for_types_or_inside_a_function():
    graph = import_graph()
    assert "engine.screens.wiring" in graph["engine.toy"]
    TopologicalSorter(graph).prepare()  # It raises CycleError.


# Each layer may import itself and those that it lists. A module is in the first that it matches.
LAYERS = {
    "engine": [],
    "hardware": ["engine"],
    "tictactoe.common": ["engine", "hardware"],
    "page.workers": ["engine", "hardware", "tictactoe.common"],
    "tictactoe.page": ["engine", "hardware", "tictactoe.common", "tictactoe"],
    "tictactoe": ["engine", "hardware", "tictactoe.common"],
    "dev": ["engine", "hardware", "tictactoe.common", "tictactoe", "tictactoe.page"],
}


def test_the_layers_import_only_downwards():
    def layer_of(module):
        return next(layer for layer in LAYERS if f"{module}.".startswith(f"{layer}."))

    pairs = [(name, other) for name, imported in import_graph().items() for other in imported]
    allowed = {layer: [layer, *below] for layer, below in LAYERS.items()}
    assert [
        (one, other) for one, other in pairs if layer_of(other) not in allowed[layer_of(one)]
    ] == []


def test_no_worker_imports_another():
    workers = {f"page.workers.{calls.parent.name}." for calls in WORKERS.glob("*/calls.py")}
    assert len(workers) >= 9
    for name, imported in import_graph().items():
        others = tuple(worker for worker in workers if not name.startswith(worker))
        assert [each for each in imported if each.startswith(others)] == [], name


def test_only_the_top_of_the_page_imports_a_room_and_no_room_imports_another():
    source = ROOT / "tools/page/src"
    for path in set(source.glob("*/**/*.ts*")) - {source / "rooms/index.ts"}:
        for target in re.findall(r'from "(\.[^"]+)"', path.read_text(encoding="utf-8")):
            imported = (path.parent / target).resolve()
            folder = imported if imported.is_dir() else imported.parent
            if folder.parent == source / "rooms":
                assert folder == path.parent, f"{path} imports {target}"


def test_attributes_are_made_in_init():
    classes = [n for _, tree in modules() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]

    def stored(*nodes):
        found = (each for node in nodes for each in ast.walk(node))
        found = (each for each in found if isinstance(each, ast.Attribute))
        found = (each for each in found if ast.unparse(each.value) == "self")
        return {each.attr for each in found if isinstance(each.ctx, ast.Store)}

    def made(cls):
        bases = [each for each in classes if each.name in map(ast.unparse, cls.bases)]
        functions = [node for node in cls.body if isinstance(node, ast.FunctionDef)]
        own = stored(*(node for node in functions if node.name == "__init__"))
        return own.union((node.name for node in functions), *map(made, bases))

    assert {cls.name: late for cls in classes if (late := stored(cls) - made(cls))} == {}


def test_the_virtual_board_imports_as_circuitpython_does(tmp_path):
    (tmp_path / "a").mkdir()
    for name, text in {"a/__init__": "", "a/b": "n = 1", "a/c": "n = 2"}.items():
        (tmp_path / f"{name}.py").write_text(text)
    (tmp_path / "code.py").write_text("import a.b\nfrom a import c\nprint(a.b.n, c.n, a.c.n)")
    printed = []
    Interpreter(tmp_path, {}, print=lambda *values: printed.extend(values)).run_code_py()
    assert printed == [1, 2, 2]


def test_the_card_is_drawn_from_the_menus_keys():
    assert (ROOT / "docs/menu-card.svg").read_text(encoding="utf-8") == card()


def test_the_firmware_imports_inside_a_function_only_what_it_may_lack_or_will_drop():
    late = {
        node.module
        for name, source in game_files().items()
        if name != "code.py"  # It reads the settings before it imports the rest.
        for function in ast.walk(ast.parse(source))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    modules = ("knob", "speaker", "display", "own_player", "own_player.learning_part", "settings")
    modules += ("settings.pins", "settings.texts")
    assert late == {f"hardware.{at}" for at in modules}


def test_what_only_the_start_needs_is_dropped():
    modules = Rig(
        "TTT_OPPONENT = ranked\nTTT_PIXEL_PIN = GP1\nTTT_TUNE_WIN = A"
    ).interpreter.modules
    assert not [name for name in modules if name.startswith("hardware.settings")]
    assert not {"settings", "boards", "startup"} & vars(modules["hardware"]).keys()
    assert not {"hardware.startup", "hardware.keypads.wired"} & modules.keys()
    users = [name for name, source in game_files().items() if b"sys.modules" in source]
    assert sorted(users) == ["hardware/own_player/__init__.py", "hardware/startup.py"]


def test_the_debugger_gets_the_standard_code_module():
    import code

    assert hasattr(code, "InteractiveConsole")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_the_manual_names_only_files_and_headings_that_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    names = [
        ROOT / name for name in re.findall(r"`((?:engine|hardware|tools|tests)/[\w./]+)`", text)
    ]
    assert [path for path in links + names if not path.exists()] == []
    # CI has this folder, but a clone on a laptop without npm does not.
    assert [path for path in links + names if "node_modules" in path.parts] == []
    for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", text):
        target = (page.parent / file if file else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", target.lower(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.fixture
def site(tmp_path):
    """A folder with the wheel unpacked in it."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    return site


@pytest.mark.skipif(sys.platform == "win32", reason="the fake npm is a shell script")
def test_the_wheel_has_all_that_the_page_is_made_from(site, node_modules, tmp_path, monkeypatch):
    assert not list(site.rglob("node_modules"))
    (tmp_path / "npm").write_text(f'#!/bin/sh\nln -s "{node_modules}" node_modules\n')
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    outcome = run_copy(site, "page", "toy.html", cwd=tmp_path)
    assert outcome.code == 0 and "with npm, once" in outcome.out, outcome
    size = (tmp_path / "toy.html").stat().st_size
    assert size == pytest.approx(len(html_of(node_modules)), rel=0.001)


def test_the_wheel_works_away_from_the_checkout(site, tmp_path, drive):
    assert [each.name for each in site.iterdir() if each.suffix != ".dist-info"] == ["tictactoe"]
    # A marked copy shows that this firmware runs, and not the checkout's.
    menu = site / "tictactoe/project/hardware/console/lines.py"
    menu.write_text(menu.read_text().replace('"menu {}"', '"menu of the wheel {}"'))

    installed = partial(run_copy, site, cwd=tmp_path)
    out = installed("play", "--memory", "nvm", stdin="B EABCDFH").out
    assert out.startswith("menu of the wheel") and out.endswith("result X EABCDFH\n")
    assert installed("flash", "--drive", drive, "--offline").code == 0
    assert files_in(drive).keys() >= set(map(bytecode.name_of, game_files()))
    assert (site / "tictactoe/project/lib/requirements.txt").exists()


def test_the_manuals_example_of_an_opponent(tmp_path):
    rig = Rig(NO_PAUSE, firmware=worked_example("An opponent", tmp_path), board_id=MACROPAD)
    rig.press("F")
    assert rig.console[-1] == "menu edgy" and "EDGY" in rig.screen()[2]
    for words in ("a e", "vanishing a e"):
        assert re.fullmatch("O [BDFH] edge", rig.type(words)[-2])
    rig.type("ranked")
    assert rig.type("edgy") == ["menu edgy"] and not rig.said("error", "warning")


def test_the_manuals_example_of_a_screen(tmp_path):
    rig = Rig(firmware=worked_example("A screen", tmp_path))
    rig.press("H", hold=2100)
    assert rig.colors() == [WHITE] * 9
    rig.press("A")
    assert rig.console[-1] == "menu learner" and rig.color("A") == ORANGE


def test_the_manuals_example_of_a_set_of_rules(tmp_path):
    project = worked_example("A set of rules", tmp_path / "project")

    def command(*arguments):
        outcome = run_copy(project / "tools", *arguments, cwd=tmp_path)
        assert (outcome.code, outcome.err) == (0, "")
        return outcome.out

    rig = Rig(NO_PAUSE, firmware=project, board_id=MACROPAD)
    rig.press("LLA", gap=200)
    assert rig.said("rules")[-1] == "rules misere" and rig.screen()[1] == "Avoid three in a row"
    assert rig.type("menu b adbec")[-1] == "result O ADBEC"
    while not rig.said("learned"):
        rig.type("menu c", ms=600)
        rig.finish_game()
    rig.type("menu c " + rig.moves()[1], ms=600)
    known = int(rig.type("progress")[0].removeprefix("progress facts="))
    assert known == int(rig.said("learned")[0][8:]) and not rig.said("error", "warning")
    assert rig.type("memory read misere 0")[0].count("g") == known

    (tmp_path / "nvm").write_bytes(rig.nvm.image)
    command("memory", "backup", "backup.txt", "--memory", "nvm")
    assert "good .../.X./..." in (tmp_path / "backup.txt").read_text()
    command("memory", "restore", "backup.txt", "--memory", "copy")
    assert (tmp_path / "copy").read_bytes() == rig.nvm.image
    assert f"({known} good)" in command("memory", "show", "--memory", "copy")
    table = command("arena", "random", "minimax", "--rules", "misere", "--games", 50, "--seed", 1)
    assert table.splitlines()[1].split()[2] == "0"  # Minimax knows that a line loses.


def test_no_two_books_share_a_byte_or_a_word():
    used = [*range(64)]
    for book in BOOKS:
        used += range(book.address - 48 * bool(book.magic), book.address + book.size)
    words = [kind.name for book in BOOKS for kind in book.kinds]
    assert len(set(used)) == len(used) and max(used) < 4096 and len(set(words)) == len(words)


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    ("python", "words"),
    [("exit 1", "needs Python 3.10"), ('[ "$1" = -c ] || { mkdir "$3"; exit 1; }', "Setting up")],
    ids=["too old", "no venv module"],
)
def test_make_leaves_nothing_behind_when_it_cannot_set_up(tmp_path, python, words):
    fake, venv = tmp_path / "python", tmp_path / "venv"
    fake.write_text(f"#!/bin/sh\n{python}\n")
    fake.chmod(0o755)
    outcome = run_command("play", f"PYTHON={fake}", f"VENV={venv}", command="make", cwd=ROOT)
    assert outcome.code and words in outcome.err and not venv.exists()
