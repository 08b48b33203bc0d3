import errno
import io
import os
from types import SimpleNamespace

import pytest
import serial

from support.cable import cable, old_toy, virtual_toy
from support.commands import PORT_LISTER, run_command
from support.folders import SAMPLES
from support.rig import VANISHING_FACTS, facts_in, flash_with
from tictactoe.common.memory import wire
from tictactoe.common.memory.backup import read_backup, write_backup
from tictactoe.common.memory.facts import counted
from tictactoe.common.memory.file_store import FileStore
from tictactoe.common.memory.grids import pattern_of_game
from tictactoe.common.virtual.flash import ERASED, Flash
from tictactoe.virtual.nvm_file import default_path
from tictactoe.words import words

from hardware.console.transfer import answer

BACKUP = SAMPLES / "backup-v1.txt"
FACTS = read_backup(BACKUP.read_bytes(), "the sample")
OWN = {("won", 514), ("tied", 16)}  # not in the sample
NEWER = b"TTTMEM\x02\xfd" + ERASED[8:]
BOTH = read_backup((SAMPLES / "backup-v2.txt").read_bytes(), "the sample")
STARRED = read_backup((SAMPLES / "backup-v3.txt").read_bytes(), "the sample")


def plugged_in(nvm, **options):
    return cable(virtual_toy(nvm, **options))


def canned_answer(data):
    """Returns the line with which a toy that knows OWN answers, with no game running."""
    if not data:
        return b""
    request = data.decode().split()[1:]
    return "".join([*answer(request, FileStore(flash_with(OWN)).memory), "\r\n"]).encode()


@pytest.fixture(params=["file", "serial"])
def memory(request, cli, tmp_path):
    """Runs `tictactoe memory` on a Flash, by either route."""

    def run(flash, *arguments):
        if request.param == "serial":
            with plugged_in(flash) as port:
                return cli("memory", *arguments, "--port", port)
        path = tmp_path / "nvm.bin"
        path.write_bytes(flash.image)
        outcome = cli("memory", *arguments, "--memory", path)
        flash.image[:] = path.read_bytes()
        return outcome

    return run


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(wire, "ANSWER_SECONDS", 0.3)
    monkeypatch.setattr(wire, "START_SECONDS", 0.3)


def test_show_draws_the_facts_and_keeps_the_winning_lines_to_itself(memory):
    flash = flash_with({("won", 16), ("lost", 1040 - 8)})
    out = memory(flash, "show").out
    assert "   . . .\n   .[X].\n   . . .\n   won\n" in out and "   lost\n" in out
    assert out.count("[O]") == 1 and "Traps left: 48 of 49" in out
    assert "2 facts (1 won, 0 tied, 1 lost) in 10 bytes" in out
    assert out.count("can still be beaten") == 2 and "  EB" not in out
    assert "  EB" in memory(flash, "show", "--lines").out


def test_show_knows_when_it_cannot_be_beaten(memory):
    assert memory(flash_with(FACTS), "show").out.count("cannot be beaten") == 2


@pytest.mark.parametrize(
    "facts", [FACTS, set(), BOTH - OWN, STARRED - OWN], ids=["full", "empty", "both", "stars"]
)
def test_a_backup_restores_beside_what_is_there_and_can_be_repeated(memory, tmp_path, facts):
    file, other = tmp_path / "backup.txt", flash_with(OWN)
    assert memory(flash_with(facts), "backup", file).code == 0
    assert f"Added {words(counted(facts))};" in memory(other, "restore", file).out
    assert "Added 0 facts" in memory(other, "restore", file).out
    assert facts_in(other.image) == facts | OWN and other.erases == 0


def test_a_backup_replaces_only_a_backup_that_it_contains(memory, tmp_path):
    file = tmp_path / "backup.txt"
    for content in (b"my essay", write_backup(OWN)):
        file.write_bytes(content)
        memory(flash_with(FACTS), "backup", file).refuses("would lose")
        assert file.read_bytes() == content
    assert memory(flash_with(FACTS | OWN), "backup", file).code == 0
    assert file.read_bytes() == write_backup(FACTS | OWN)
    memory(Flash(), "backup", tmp_path / "no" / "folder").refuses("could not write")


def test_a_bad_backup_changes_nothing(memory, tmp_path):
    file, flash = tmp_path / "backup.txt", Flash()
    file.write_bytes(BACKUP.read_bytes().replace(b"end 237", b"lost .../.X./...\nend 238"))
    memory(flash, "restore", file).refuses("line 239", "false")
    assert flash.image == ERASED


@pytest.mark.parametrize(
    ("answer", "left"), [("", OWN), ("\n", OWN), ("no\n", OWN), ("Y\n", set())]
)
def test_forget_asks_first(memory, monkeypatch, answer, left):
    flash = flash_with(OWN)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    outcome = memory(flash, "forget")
    assert "Forget 2 facts?" in outcome.out and outcome.code == bool(left)
    assert facts_in(flash.image) == left


def test_a_newer_format_can_only_be_forgotten(memory, tmp_path):
    flash = Flash(NEWER)
    for action in (["show"], ["backup", tmp_path / "b"], ["restore", BACKUP]):
        memory(flash, *action).refuses("newer format")
    assert flash.image == NEWER
    assert memory(flash, "forget", "--yes").code == 0 and flash.image == ERASED


def test_the_virtual_boards_usual_file(cli):
    cli("memory", "show", "--memory").refuses("no memory file")
    assert not default_path().exists()
    assert cli("memory", "restore", BACKUP, "--memory").code == 0
    assert facts_in(default_path().read_bytes()) == FACTS


def test_a_board_without_flash_refuses_a_restore(cli):
    with plugged_in(None) as port:
        cli("memory", "restore", BACKUP, "--port", port).refuses("would not last")


@pytest.mark.parametrize("typed", [b"i\n", b"a e\n", b"test\n", b"memory add won 16 53"])
def test_it_answers_whatever_the_board_is_doing(cli, typed):
    with plugged_in(flash_with(OWN), typed=typed) as port:
        assert "2 facts" in cli("memory", "show", "--port", port).out


def test_finding_the_board(cli, monkeypatch):
    cli("memory", "show").refuses("no board")
    with plugged_in(flash_with(OWN)) as port:
        ports = [SimpleNamespace(device=port)]
        monkeypatch.setattr(PORT_LISTER, lambda: ports)
        assert "2 facts" in cli("memory", "show").out
        ports.append(SimpleNamespace(device="COM7"))
        cli("memory", "show").refuses("several", "COM7")


def test_a_busy_missing_or_false_port(cli, tmp_path):
    with plugged_in(Flash()) as port, serial.Serial(port, exclusive=True):
        cli("memory", "show", "--port", port).refuses("busy")
    (tmp_path / "file").touch()
    for name in ("gone", "file"):
        cli("memory", "show", "--port", tmp_path / name).refuses("no serial port")


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "dialout"),
        (serial.SerialException("could not open port: PermissionError(13, 'denied')"), "busy"),
    ],
)
def test_a_forbidden_port(cli, monkeypatch, error, cause):
    def refuse(self):
        raise error

    monkeypatch.setattr(serial.Serial, "open", refuse)
    cli("memory", "show", "--port", "somewhere").refuses(cause)


@pytest.mark.parametrize("output", [b"", b">>> SyntaxError\r\n", b"\xff\xfe no end of line"])
def test_a_board_running_something_else(cli, impatient, output):
    with cable(lambda data: output * bool(data)) as port:
        cli("memory", "show", "--port", port).refuses("not running the game")


@pytest.mark.parametrize(
    ("right", "garbled"),
    [
        (b"normal", b"stars"),
        (b"flash ", b""),
        (b"flash 0", b"flash 1"),
        (b" 0 .", b" 0 "),
        (b" 0 .", b" 0 .."),
        (b" 0 .", b" 0 \xb2"),
        (b" end", b""),
        (b" end", b" 16"),
        (b" end", b" end 16"),
        (b"facts", b"facts\r\n"),
    ],
)
def test_a_garbled_answer_is_not_taken_for_a_memory(cli, right, garbled):
    with cable(lambda data: canned_answer(data).replace(right, garbled)) as port:
        cli("memory", "show", "--port", port).refuses("not understood")


def test_a_false_fact_in_an_answer_never_reaches_a_backup(cli, tmp_path):
    false = min(set(range(3009)) - {pattern for kind, pattern in VANISHING_FACTS if kind == "sure"})
    start = b"vanishing flash 0 " + b"." * false
    with cable(lambda data: canned_answer(data).replace(start + b".", start + b"s")) as port:
        cli("memory", "backup", tmp_path / "b", "--port", port).refuses("not understood")
    assert not (tmp_path / "b").exists()


def test_a_page_of_facts_that_comes_twice_is_not_taken_for_the_next(cli, monkeypatch):
    ask = wire._ask
    monkeypatch.setattr(wire, "_ask", lambda typed, *rest: ask(typed.replace(" 400", " 0"), *rest))
    with plugged_in(flash_with(BOTH)) as port:
        cli("memory", "show", "--port", port).refuses("not understood")


def test_a_cable_pulled_midway_and_the_restore_repeated(cli):
    flash = Flash()
    with plugged_in(flash, unplug=lambda: flash.programs > 50) as port:
        cli("memory", "restore", BACKUP, "--port", port).refuses("went away")
    assert set() < facts_in(flash.image) < FACTS
    with plugged_in(flash) as port:
        assert cli("memory", "restore", BACKUP, "--port", port).code == 0
    assert facts_in(flash.image) == FACTS and flash.erases == 0


def test_the_port_is_never_opened_at_the_rate_that_starts_the_bootloader(cli, monkeypatch):
    rates, close = [], serial.Serial.close
    monkeypatch.setattr(serial.Serial, "close", lambda s: (rates.append(s.baudrate), close(s)))
    with plugged_in(Flash()) as port:
        assert cli("memory", "show", "--port", port).code == 0
    assert rates and 1200 not in rates


def test_restore_notices_a_fact_that_the_board_did_not_take(cli):
    def exchange(data):
        return b"memory added 20\r\n" if b"add" in data else canned_answer(data)

    with cable(exchange) as port:
        cli("memory", "restore", BACKUP, "--port", port).refuses("did not take every fact")


def test_show_and_forget_cover_both_rules(memory):
    flash = flash_with(
        {("won", 16), ("sure", pattern_of_game("B")), ("doomed", pattern_of_game("BD"))}
    )
    out = memory(flash, "show").out
    assert "Vanishing marks: 2 facts (1 sure, 1 lost)" in out and "Normal rules: 1 fact" in out
    assert "   .[X].    . X .\n   . . .   [O]. .\n   . . .    . . .\n   B        BD\n" in out
    assert "Forgot 3 facts" in memory(flash, "forget", "--yes").out and flash.image == ERASED


def test_other_data_in_the_way_is_refused_and_the_cure_works(memory, tmp_path):
    flash, saved = flash_with(OWN), tmp_path / "own.txt"
    flash.image[2000:2004] = b"\xfe\xfd\x00!"
    before = bytes(flash.image)
    outcome = memory(flash, "restore", SAMPLES / "backup-v2.txt")
    assert outcome.code and "in the way" in outcome.err and flash.image == before
    for step in (["backup", saved], ["forget", "--yes"], ["restore", saved]):
        assert memory(flash, *step).code == 0
    assert memory(flash, "restore", SAMPLES / "backup-v2.txt").code == 0
    assert facts_in(flash.image) == BOTH | OWN


@pytest.mark.parametrize(
    ("books", "version"), [([], 1), (["vanishing"], 2), (["normal", "vanishing"], 2)], ids=str
)
def test_an_old_game_is_told_to_update_and_then_has_all_its_memory(cli, tmp_path, books, version):
    image, file = (SAMPLES / f"nvm-v{version}.bin").read_bytes(), tmp_path / "backup.txt"
    flash, stars = Flash(image), SAMPLES / "backup-v3.txt"
    with cable(old_toy(flash, books)) as port:
        for action in (["show"], ["backup", file], ["restore", stars], ["forget", "--yes"]):
            outcome = cli("memory", *action, "--port", port)
            outcome.refuses("too old", "`tictactoe flash`, which keeps what it has learned")
    assert flash.image == image and not file.exists()
    with plugged_in(flash) as port:  # Flashing replaces the drive's files, and leaves nvm alone.
        assert cli("memory", "backup", file, "--port", port).code == 0
    assert read_backup(file.read_bytes(), file) == {1: FACTS, 2: BOTH}[version]


TITLE = "\x1b]0;🐍code.py | 10.2.1\x1b\\".encode()


@pytest.mark.parametrize("flushed", range(len(TITLE)))
def test_a_title_whose_start_was_flushed(cli, tmp_path, flushed):
    with cable(lambda data: TITLE[flushed:] * bool(data) + canned_answer(data)) as port:
        assert "2 facts" in cli("memory", "backup", tmp_path / "b", "--port", port).out


@pytest.mark.parametrize("has_game", [True, False])
def test_a_stopped_board_is_started_and_never_left_at_its_prompt(cli, monkeypatch, has_game):
    monkeypatch.setattr(wire, "START_SECONDS", 0.3)
    state = "stopped"

    def exchange(data):
        nonlocal state
        if state == "playing" or not data:
            return canned_answer(data)
        if state == "prompt" and b"\x04" in data:
            state = "playing" if has_game else "stopped"
            return b"soft reboot\r\n" + (b"menu learner\r\n" if has_game else b"Code done\r\n")
        state = "prompt"
        return b"\r\nAdafruit CircuitPython\r\n>>> "

    with cable(exchange) as port:
        outcome = cli("memory", "show", "--port", port)
    assert ("2 facts" in outcome.out) == has_game and state != "prompt"


def test_forget_with_no_stdin_and_a_loop_of_links(cli, tmp_path, monkeypatch):
    (tmp_path / "nvm").write_bytes(flash_with(OWN).image)
    monkeypatch.setattr("sys.stdin", None)
    cli("memory", "forget", "--memory", tmp_path / "nvm").refuses("--yes")
    (tmp_path / "loop").symlink_to("loop")
    cli("memory", "backup", tmp_path / "loop", "--memory", tmp_path / "nvm").refuses("loop")


@pytest.mark.parametrize("at", [64, 300, 346, 1024, 2048, 3777])
def test_stray_bytes_give_no_false_fact_and_the_cure_keeps_every_true_one(memory, tmp_path, at):
    flash, saved = flash_with(BOTH), tmp_path / "saved.txt"
    flash.image[at : at + 256] = bytes(range(256)) if at % 3 else b"\xfe\xfd" * 128
    untouched = facts_in(flash.image[:at] + ERASED[:256] + flash.image[at + 256 :])
    for step in (["backup", saved], ["forget", "--yes"], ["restore", saved]):
        assert memory(flash, *step).code == 0
    assert untouched <= facts_in(flash.image) == read_backup(saved.read_bytes(), saved)


@pytest.mark.parametrize(("fact", "address"), [(("won", 16), 64), (("sure", 1), 1025)])
def test_restore_never_reports_a_fact_whose_byte_is_spoiled(memory, tmp_path, fact, address):
    flash, file = flash_with(OWN | {max(VANISHING_FACTS)}), tmp_path / "b"
    flash.image[address] = 0x12
    file.write_bytes(write_backup({fact}))
    for _ in "12":
        outcome = memory(flash, "restore", file)
        assert outcome.code and "forget it" in outcome.err and "Added" not in outcome.out


def test_a_file_needs_no_lister_of_serial_ports(tmp_path):
    (tmp_path / "nvm").write_bytes(ERASED)
    timed = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    outcome = run_command("memory", "show", "--memory", tmp_path / "nvm", env=timed)
    assert "tictactoe.memory.serial_store" in outcome.err and "board_toolkit" not in outcome.err


def test_stars_are_shown_and_forgetting_names_them_first(memory, monkeypatch):
    flash = flash_with(OWN | {("star", 0), ("star", 12)})
    out = memory(flash, "show").out
    assert "Stars: 2 of 81." in out and "Level 2   . . . * . . . . ." in out
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert "Forget 2 facts and 2 stars?" in memory(flash, "forget").out and flash.image == ERASED


@pytest.mark.parametrize("facts", [set(), OWN, STARRED], ids=len)
@pytest.mark.parametrize(
    "stray", [slice(0), slice(48, 49), slice(100, 102), slice(400, 1200)], ids=str
)
def test_the_damage_in_a_file_is_what_a_toy_would_warn_of(facts, stray):
    flash = flash_with(facts)
    flash.image[stray] = b"\xfc" * len(flash.image[stray])
    store = FileStore(flash)
    store.read()
    warned = [line.removeprefix("warning ").partition(":")[0] for line in store.warnings]
    assert [words(clause) for clause in store.damage()] == warned
    assert warned or stray.stop < 100


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        (set(), "0 facts"),
        ({("won", 16), ("star", 0)}, "1 fact and 1 star"),
        (OWN | {("star", 0), ("star", 1)}, "2 facts and 2 stars"),
        ({("sure", pattern) for pattern in range(1234)}, "1234 facts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_facts_and_stars_are_counted_apart(facts, expected):
    assert words(counted(facts)) == expected
