"""The real circup, with a hand-made cache. Its requests go to a proxy that refuses them."""

import json
import sys
from pathlib import Path

import pytest

from support.folders import files_in, write_files
from support.server import serving
from tictactoe.flashing import bytecode, payload
from tictactoe.libraries import LIBRARIES, library_path, library_source

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="circup's cache cannot be moved")

TAG = "20260101"
REPOSITORY = "adafruit/Adafruit_CircuitPython_Bundle"
SOURCES = sorted(map(library_path, LIBRARIES))
NEEDS = {"neopixel": "pixelbuf", "adafruit_debouncer": "ticks", "adafruit_neotrellis": "seesaw"}


@pytest.fixture(autouse=True)
def no_network(nothing_real, monkeypatch):
    with serving(status=503) as (address, _):
        monkeypatch.setenv("https_proxy", address)
        monkeypatch.setenv("http_proxy", address)
        yield


def make_cache(libraries=LIBRARIES, header=b"C\x06", debouncer=b"2.0.15"):
    cache = Path.home() / "circup"
    source, compiled = (
        cache / f"adafruit/adafruit-circuitpython-bundle-{short}"
        / f"adafruit-circuitpython-bundle-{long}-{TAG}"
        for short, long in (("py", "py"), ("10mpy", "10.x-mpy"))
    )  # fmt: skip
    for bundle in (source, compiled):
        (bundle / "lib").mkdir(parents=True)
    for name in libraries:
        text = library_source(name).read_bytes().replace(b"2.0.15", debouncer)
        write_files(source, {library_path(name): text})
        ((path, mpy),) = bytecode.compiled({library_path(name): text}).items()
        # A compiled bundle has an empty file as source.
        write_files(compiled, {path: header + mpy[2:]} if text else {library_path(name): b""})
        if name in NEEDS:
            (source / "requirements" / name).mkdir(parents=True)
            needs = f"Adafruit-Blinka\nadafruit-circuitpython-{NEEDS[name]}\n"
            (source / "requirements" / name / "requirements.txt").write_text(needs)
    write_files(source, {"lib/adafruit_seesaw/unused.py": b"# unused"})
    (cache / "circup.json").write_text(json.dumps({REPOSITORY: [TAG]}))
    (cache / "bundle_config.json").write_text(json.dumps({"adafruit": REPOSITORY}))


def installed(drive):
    return sorted("lib/" + name for name in files_in(drive / "lib"))


def test_circup_supplies_the_libraries_and_never_both_kinds_are_left(cli, drive):
    make_cache()
    cli("flash", "--drive", drive, "--offline", "--source")
    outcome = cli("flash", "--drive", drive)
    assert outcome.code == 0 and "this package" not in outcome.out
    assert "  circup: Installed 'neopixel'" in outcome.out
    assert installed(drive) == sorted(map(bytecode.name_of, SOURCES))
    assert cli("check", "--drive", drive).code == 0
    assert "up to date" in cli("flash", "--drive", drive).out
    assert "this package" not in cli("flash", "--drive", drive, "--source").out
    assert installed(drive) == SOURCES


@pytest.mark.parametrize(
    "cache", [None, {"libraries": LIBRARIES[:-1]}, {"header": b"M\x06"}], ids=str
)
def test_when_circup_fails_the_packaged_sources_are_used(cli, drive, cache):
    if cache:
        make_cache(**cache)
    code, out, _ = cli("flash", "--drive", drive)
    assert code == 0 and "circup could not" in out and "installed with this package" in out
    assert installed(drive) == sorted(map(bytecode.name_of, SOURCES))


@pytest.mark.parametrize("form", [[], ["--source"]])
def test_a_version_that_was_not_tested_is_not_installed(cli, drive, form):
    make_cache(debouncer=b"2.0.150")
    code, out, _ = cli("flash", "--drive", drive, *form)
    assert code == 0 and "of adafruit_debouncer that the game was not tested with" in out
    assert not any(b"2.0.150" in content for content in files_in(drive).values())


def test_a_long_download_shows_that_it_is_alive_and_is_given_up_in_the_end(monkeypatch, capsys):
    monkeypatch.setattr(payload, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(payload, "CIRCUP_SECONDS", 2)
    program = "print('Downloading a bundle', flush=True); import time; time.sleep(600)"
    assert not payload._run_with_progress([sys.executable, "-c", program], ".")
    out = capsys.readouterr().out
    assert "circup: Downloading a bundle" in out and "still at work" in out
