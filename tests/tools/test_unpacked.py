"""`flash` and `check` on a drive that the page's ZIP was unpacked onto."""

import pytest

from support.folders import files_in, make_drive, write_files
from support.old_drives import put_frozen_game, put_older_source
from tictactoe import notices
from tictactoe.flashing import writer
from tictactoe.flashing.game_zip import zip_files


def unpack(folder, **changes):
    write_files(folder, zip_files() | changes)


@pytest.fixture
def flash(cli):
    return lambda drive, *options: cli("flash", "--drive", drive, "--offline", *options)


@pytest.mark.parametrize("form", [[], ["--source"]], ids=["bytecode", "source"])
@pytest.mark.parametrize("before", ["blank", "this", "released", "older source"])
def test_it_is_ours_and_the_next_flash_tidies_it(cli, flash, drive, tmp_path, before, form):
    games = {"this": flash, "released": put_frozen_game, "older source": put_older_source}
    if before != "blank":
        games[before](drive)
    unpack(drive)
    code, out, _ = cli("check", "--drive", drive)
    assert code == 0 and ("Note: The game was unpacked over" in out) == (before != "blank")
    assert "kept" not in flash(drive, *form).out
    assert "all in order" in cli("check", "--drive", drive).out
    fresh = make_drive(tmp_path / "fresh")
    flash(fresh, *form)
    assert files_in(drive).items() >= files_in(fresh).items() - {
        ("tictactoe-files.txt", (fresh / "tictactoe-files.txt").read_bytes())
    }
    assert files_in(drive).keys() - files_in(fresh).keys() <= {notices.FILE, "tictactoe-zip.txt"}
    assert "up to date" in flash(drive, *form).out


def test_a_flash_that_is_cut_short_still_knows_the_files(flash, drive, monkeypatch):
    unpack(drive)
    with monkeypatch.context() as patch:
        patch.setattr(writer, "write_synced", lambda path, data: (drive / "gone").read_bytes())
        assert flash(drive).code
    assert (drive / "tictactoe-zip.txt").exists()
    assert "kept" not in flash(drive).out and not (drive / "tictactoe-zip.txt").exists()


def test_edited_words_and_the_users_bytecode_are_kept(cli, flash, drive):
    words = zip_files()["hardware/words.py"] + b'YOUR_TURN = "Go, Zoe"\n'
    unpack(drive, **{"hardware/words.py": words, "lib/neopixel.mpy": b"C\x06 by hand"})
    code, out, _ = cli("check", "--drive", drive)
    assert code == 0 and "words.py has been edited" in out and "1 in all" in out
    flash(drive)
    assert {words, b"C\x06 by hand"} <= set(files_in(drive).values())


@pytest.mark.parametrize("name", ["engine/toy.py", "lib/neopixel.py"])
def test_a_copy_that_was_cut_short_is_still_a_fault(cli, flash, drive, name):
    flash(drive)
    unpack(drive, **{name: zip_files()[name][:100]})
    code, out, _ = cli("check", "--drive", drive)
    assert code == 1 and name in out


def test_a_folder_of_its_own_is_named(cli, drive):
    unpack(drive / "tictactoe-game")
    code, out, _ = cli("check", "--drive", drive)
    assert code == 1 and "unpacked into the folder tictactoe-game" in out
    assert "Move what is in it" in out
    unpack(drive)
    code, out, _ = cli("check", "--drive", drive)
    assert code == 0 and "It can be deleted" in out
