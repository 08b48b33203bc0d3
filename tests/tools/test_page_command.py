import html
import json
import shutil
import sys

import pytest

from support.rig import ROOT
from support.server import serving
from tictactoe import notices
from tictactoe.page import packages


@pytest.fixture
def page(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))  # so there is no npm
    return lambda *options: cli("page", tmp_path / "toy.html", *options)


@pytest.fixture
def files(runtime):
    return {
        f"/npm/{pin.package}/{pin.file}": packages._unpacked(runtime.with_name(pin.archive()), pin)
        for pin in packages.PINS
    }


def test_with_no_npm_it_downloads_checks_and_caches(page, files, monkeypatch):
    first, *_, last = files
    with serving(files | {first: b"alert(1)"}) as (address, _):
        monkeypatch.setattr(packages, "SERVER", address)
        page().refuses("could not be fetched", "npm pack @micropython", "--runtime FILE")
    with serving(files | {last: b"alert(1)"}) as (address, asked):
        monkeypatch.setattr(packages, "SERVER", address)
        assert "plain box" in page().out and asked == list(files)
    with serving(files) as (address, asked):
        monkeypatch.setattr(packages, "SERVER", address)
        assert "plain box" not in page().out + page().out
    assert asked == list(files)[len(packages.RUNTIME) :]


@pytest.mark.skipif(sys.platform == "win32", reason="its npm is a shell script")
def test_npm_comes_first(page, runtime, tmp_path):
    copies = [
        f'{pin.package}) /bin/cp "{runtime.with_name(pin.archive())}" . ;;' for pin in packages.PINS
    ]
    (tmp_path / "npm").write_text(
        f"#!/bin/sh\nfor it; do case $it in {' '.join(copies)} esac; done"
    )
    (tmp_path / "npm").chmod(0o755)
    code, out, _ = page()
    assert code == 0 and "plain box" not in out


def test_with_no_network_the_editor_comes_from_beside_the_runtime_or_is_plain(
    page, runtime, tmp_path
):
    code, out, _ = page("--runtime", shutil.copy(runtime, tmp_path))
    assert code == 0 and "plain box" in out and "npm pack @codemirror/" in out
    assert "plain box" not in page("--runtime", runtime).out


def test_the_fold_holds_the_notices_as_text(page, runtime, tmp_path):
    assert page("--runtime", runtime).code == 0
    built = (tmp_path / "toy.html").read_text(encoding="utf-8")
    fold = built.partition('<div class="licences">')[2].partition("</div>")[0]
    assert html.unescape(fold) == notices.of_page(packages.editor(None))
    assert "&lt;marijn@" in fold and "<" not in fold


def test_the_types_that_are_checked_are_those_of_the_pinned_editor():
    wanted = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    typed = {f"{name}@{version}" for name, version in wanted.items() if "codemirror" in name}
    assert typed and typed <= {pin.package for pin in packages.EDITOR}


def test_it_takes_only_the_real_runtime_and_replaces_only_its_own_page(
    cli, page, runtime, tmp_path
):
    out, wrong = tmp_path / "toy.html", tmp_path / "wrong.tgz"
    for content in (b"", runtime.read_bytes()[:90_000]):
        wrong.write_bytes(content)
        page("--runtime", wrong).refuses("is not the runtime", "npm pack")
    cli("page", tmp_path / "notes.txt").refuses(".html")
    assert page("--runtime", runtime).code == page().code == 0
    assert out.stat().st_size < 1.2e6 and b"Damien P. George" in out.read_bytes()
    edited = out.read_bytes().replace(b"that learns", b"of class 4")
    out.write_bytes(edited)
    page().refuses("choose another name")
    assert out.read_bytes() == edited
