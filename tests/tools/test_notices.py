import json
import re
from importlib.metadata import distribution

import pytest

from tictactoe import notices
from tictactoe.flashing import circuitpython
from tictactoe.libraries import TOP_LEVEL
from tictactoe.notices import parts
from tictactoe.page import command, npm

from hardware.boards import BOARDS

MIT = "Permission is hereby granted, free of charge, to any person obtaining a copy\nof this soft"


def assert_holds(notice, licence):
    """The notice must have all of a LICENSE file but its title, however its lines are broken."""
    for paragraph in licence[licence.index("Copyright") :].split("\n\n"):
        assert " ".join(paragraph.split()) in " ".join(notice.split())


def test_the_kept_notices_were_read_for_the_pinned_versions():
    runtime = json.loads((npm.PAGE / "package.json").read_bytes())["dependencies"][command.RUNTIME]
    assert f"- MicroPython {runtime}," in notices.__doc__
    assert f"- CircuitPython {circuitpython.VERSION}," in notices.__doc__


@pytest.mark.parametrize("library", TOP_LEVEL)
def test_the_games_notice_holds_each_librarys_licence_and_ours(library):
    package = "adafruit-circuitpython-" + library.removeprefix("adafruit_")
    for name in (package, "neopixel-tictactoe"):
        assert_holds(notices.of_game(), distribution(name).read_text("licenses/LICENSE"))


def test_those_whom_only_a_librarys_own_file_names_are_there_and_nobody_twice():
    assert "Copyright (c) 2019 Carter Nelson" in notices.of_game()
    assert notices.of_game().count("Dave Astels") == 1


def test_the_page_holds_the_licence_of_each_package_that_is_bundled(node_modules, tmp_path):
    report = tmp_path / "report.json"
    options = ("--bundle", "--format=esm", f"--metafile={report}")
    npm.bundle(node_modules, "src/main.tsx", *options)
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", report.read_text()))
    notice = command.licences(node_modules)
    assert {"preact", "fflate", "@fluent/bundle", "@lezer/python"} <= bundled
    for name in bundled - {"@fluent/bundle"}:  # That package has no LICENSE file.
        assert f"\n{name}\n" in notice
        assert_holds(notice, (node_modules / name / "LICENSE").read_text(encoding="utf-8"))
    assert "@fluent/bundle\n  By Mozilla" in notice and parts.licence_text("Apache-2.0") in notice


def test_the_page_names_the_game_and_the_runtimes_parts():
    for words in ("neopixel", "Emscripten", "musl", "Russ Cox", "uzlib", "Python Software"):
        assert words in notices.of_page(npm.PAGE, [])


def test_only_boards_with_wifi_have_the_radios_parts():
    wireless = [board for board in BOARDS if "cyw43" in notices.of_circuitpython([board])]
    assert wireless == ["raspberry_pi_pico_w", "raspberry_pi_pico2_w"]
    for words in ("Pico SDK", "Terminus", "SIL OPEN FONT LICENSE", "lwIP"):
        assert words in notices.of_circuitpython(iter(BOARDS))


def test_each_notice_has_a_heading_and_a_shared_licence_once():
    for notice in (
        notices.of_game(),
        notices.of_page(npm.PAGE, []),
        notices.of_circuitpython(BOARDS),
    ):
        title, rule, *_ = notice.splitlines()
        assert rule == "=" * len(title) and notice.count(MIT) == 1


def test_every_kept_licence_is_of_some_part():
    everything = notices.of_page(npm.PAGE, []) + notices.of_circuitpython(BOARDS)
    for file in (parts.HERE / "licences").glob("*.txt"):
        assert file.read_text(encoding="utf-8") in everything, file.name
